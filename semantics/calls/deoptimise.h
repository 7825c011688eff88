// llvm.experimental.guard and llvm.experimental.deoptimize.
#ifndef ASSAY_SEMANTICS_CALLS_DEOPTIMISE_H
#define ASSAY_SEMANTICS_CALLS_DEOPTIMISE_H

#include "semantics/values/operation.h"

extern const char DEOPTIMISATION[];

// The variant says whether the first operand is a guard's condition.
Lanes deoptimise(const Operation *operation);

#endif
