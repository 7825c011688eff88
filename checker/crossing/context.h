// Checks a function that only its own module calls as part of its callers, since a pass may have
// used what they pass to it and which of its results they need.
#ifndef ASSAY_CHECKER_CROSSING_CONTEXT_H
#define ASSAY_CHECKER_CROSSING_CONTEXT_H

#include "checker/crossing/knowledge.h"
#include "checker/refine/refine.h"

// Whether the change may be right only for the calls that the module makes.
bool context_may_matter(Knowledge *knowledge, const Function *source, const Function *target);

// `proved` or `bounded` if the pair is on the arguments that it gets, or each caller is with the
// target inlined. `refuted`, with no counterexample, if a caller that other modules can see is.
// Else `unknown`.
Outcome context_check(Knowledge *knowledge, const Function *source, const Function *target,
                      const RefineOptions *options);

#endif
