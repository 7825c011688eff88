// What callers rely on without looking at the body: types, the calling convention, and promises.
#ifndef ASSAY_CHECKER_REFINE_SIGNATURE_H
#define ASSAY_CHECKER_REFINE_SIGNATURE_H

#include "checker/outcome.h"
#include "ir/module.h"

// False, with the verdict in `outcome`, if the signatures alone settle the check.
bool signatures_are_compatible(Arena *arena, const Function *source, const Function *target,
                               Outcome *outcome);

#endif
