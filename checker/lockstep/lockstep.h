// Proves a pair whose sides have the same effects in the same order, at a cost that follows the
// size of the change. See docs/lockstep.md.
#ifndef ASSAY_CHECKER_LOCKSTEP_LOCKSTEP_H
#define ASSAY_CHECKER_LOCKSTEP_LOCKSTEP_H

#include "checker/refine/attempt.h"

// Spends at most about `most_work` of the check's. False if it finds no proof.
bool lockstep_prove(Check *check, int64_t most_work, Outcome *outcome);

#endif
