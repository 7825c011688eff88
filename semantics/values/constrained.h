// Constrained arithmetic (LangRef, "Constrained Floating-Point Intrinsics") on constants. A proof
// takes it as opaque. A run on one input computes it, in the rounding mode that the source names,
// and observes no exception.
#ifndef ASSAY_SEMANTICS_VALUES_CONSTRAINED_H
#define ASSAY_SEMANTICS_VALUES_CONSTRAINED_H

#include "semantics/values/operation.h"

// False if the call is none that is computed here.
bool constrained_call(const Operation *operation, Lanes *result);

#endif
