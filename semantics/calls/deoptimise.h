// llvm.experimental.guard and llvm.experimental.deoptimize.
#ifndef ASSAY_SEMANTICS_CALLS_DEOPTIMISE_H
#define ASSAY_SEMANTICS_CALLS_DEOPTIMISE_H

#include "semantics/values/operation.h"

// The variant says whether the first operand is a guard's condition.
Lanes deoptimise(const Operation *operation);

#endif
