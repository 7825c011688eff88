// What happens on entering and leaving a function.
#ifndef ASSAY_SEMANTICS_FUNCTION_H
#define ASSAY_SEMANTICS_FUNCTION_H

#include "semantics/encoder.h"

// An encoder for the screened function, which has yet to run. behaviour_free frees it.
Encoder *function_begin(World *world, const EncodeOptions *options);

// The result that the caller gets from a `ret`.
Lanes function_leave(Encoder *encoder, const Instruction *ret);

#endif
