// A pair with scalable vectors is checked for each of a few values of vscale.
#ifndef ASSAY_CHECKER_REFINE_SCALABLE_H
#define ASSAY_CHECKER_REFINE_SCALABLE_H

#include "checker/refine/refine.h"

// False if the pair does not depend on vscale, or the options already fix it.
bool scalable_check(Arena *arena, const Function *source, const Function *target,
                    const RefineOptions *options, Outcome *outcome);

#endif
