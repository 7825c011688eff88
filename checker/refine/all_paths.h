// Decides a pair path by path, within the loop bound. That suits a function with few feasible paths
// whose merged terms are hard.
#ifndef ASSAY_CHECKER_REFINE_ALL_PATHS_H
#define ASSAY_CHECKER_REFINE_ALL_PATHS_H

#include "checker/refine/attempt.h"

// Spends at most about `most_work` of the check's, and far less if the paths seem too many for it.
// True if it has set the outcome: proved, bounded or refuted.
bool all_paths_decide(Check *check, Precision precision, int64_t most_work, Outcome *outcome);

#endif
