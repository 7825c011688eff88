// Takes the source along the target's branches.
#ifndef ASSAY_CHECKER_LOCKSTEP_BRANCHES_H
#define ASSAY_CHECKER_LOCKSTEP_BRANCHES_H

#include "checker/lockstep/run.h"

// The thread, or those that it splits into, goes on to the target's next blocks.
void branches_follow(LockstepRun *run, Thread *thread, const Instruction *branch);

// The same for an edge that is settled.
void branches_take(LockstepRun *run, Thread *thread, const Block *from, const Block *to);

#endif
