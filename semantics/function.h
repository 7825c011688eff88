// What happens on leaving a function.
#ifndef ASSAY_SEMANTICS_FUNCTION_H
#define ASSAY_SEMANTICS_FUNCTION_H

#include "semantics/encoder.h"

// The result that the caller gets from a `ret`.
Lanes function_leave(Encoder *encoder, const Instruction *ret);

#endif
