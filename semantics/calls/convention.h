// The attributes that change how a value is passed, on which caller and callee must agree.
#ifndef ASSAY_SEMANTICS_CALLS_CONVENTION_H
#define ASSAY_SEMANTICS_CALLS_CONVENTION_H

#include "ir/module.h"

// One such attribute that only one of the two has, or null.
const Attribute *convention_difference(const DataLayout *layout, const Attributes *a,
                                       const Attributes *b, uint32_t parameter_count);

#endif
