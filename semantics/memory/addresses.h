// Instructions and intrinsics that compute with pointers and do not access memory.
#ifndef ASSAY_SEMANTICS_MEMORY_ADDRESSES_H
#define ASSAY_SEMANTICS_MEMORY_ADDRESSES_H

#include "semantics/values/operation.h"

Lanes address_of_element(const Operation *operation);
Lane address_comparison(const Operation *operation, const Lane *in);
Lane address_as_integer(const Operation *operation, const Lane *in);
Lane address_masked(const Operation *operation, const Lane *in);
Lanes address_object_size(const Operation *operation);

// The address of a global, or poison if it has no semantics.
Lane address_of_global(Encoder *encoder, const Global *global);

#endif
