// A proof in lockstep as lines to read: for each loop, the matched points and what holds there.
#ifndef ASSAY_CHECKER_LOCKSTEP_ACCOUNT_H
#define ASSAY_CHECKER_LOCKSTEP_ACCOUNT_H

#include "checker/counterexample.h"
#include "checker/lockstep/run.h"

Texts account_of(Arena *arena, const LockstepRun *run);

#endif
