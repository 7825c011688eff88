// Abstraction of what both sides share. Far from where they differ, terms become fresh variables,
// which can only add models: if the result has none, neither has the formula.
#ifndef ASSAY_CHECKER_REFINE_CUTS_H
#define ASSAY_CHECKER_REFINE_CUTS_H

#include "checker/refine/strategy.h"

// That the strategy fails, with everything cut off that is more than `reach` operations from a
// difference. NO_TERM if that leaves most of it.
Term cuts_apply(Strategy *strategy, uint32_t reach);

#endif
