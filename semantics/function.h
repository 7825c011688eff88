// What happens on entering and leaving a function.
#ifndef ASSAY_SEMANTICS_FUNCTION_H
#define ASSAY_SEMANTICS_FUNCTION_H

#include "semantics/encoder.h"

// Gives the parameters their values.
void function_enter(Encoder *encoder);

// The result that the caller gets from a `ret`.
Lanes function_leave(Encoder *encoder, const Instruction *ret);

#endif
