// Facts about the variables of loops, found for a goal that fails without them.
#ifndef ASSAY_CHECKER_LOCKSTEP_INVARIANTS_H
#define ASSAY_CHECKER_LOCKSTEP_INVARIANTS_H

#include "checker/lockstep/run.h"

// Guesses some, and drops those that fail until the rest are inductive. True if any new one is
// left.
bool invariants_find(LockstepRun *run, Goal goal);

#endif
