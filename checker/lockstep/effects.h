// Stores, calls and returns. Both sides make the same ones in the same order, and the source takes
// the target's operands, which must refine its own. Memory therefore stays equal, and whatever one
// side gets back the other does too.
#ifndef ASSAY_CHECKER_LOCKSTEP_EFFECTS_H
#define ASSAY_CHECKER_LOCKSTEP_EFFECTS_H

#include "checker/lockstep/run.h"

// Runs the source's next instruction and the target's. False if they are not alike.
bool effects_run_together(LockstepRun *run, Thread *thread, const Instruction *target);

// Whether the source's next store seems to be the target's.
bool effects_look_alike(LockstepRun *run, const Thread *thread, const Instruction *target);

// For two invokes that have run together: gives them their result.
bool effects_return_together(LockstepRun *run, Thread *thread, const Instruction *target);

// Runs the source's next, which is a store or a marker, without the target.
void effects_run_alone(LockstepRun *run, Thread *thread);

// Notes what must hold for the source's next instruction to be defined.
void effects_foresee(LockstepRun *run, Thread *thread);

#endif
