// A memset or memcpy of the target that stands for the stores of a loop of the source. The target's
// variable `copied` counts the bytes that the source has caught up with, from the lowest.
#ifndef ASSAY_CHECKER_LOCKSTEP_TRANSFERS_H
#define ASSAY_CHECKER_LOCKSTEP_TRANSFERS_H

#include "checker/lockstep/run.h"

// Runs the target's call alone. False if it is no such call.
bool transfer_begins(LockstepRun *run, Thread *thread, const Instruction *call);

// Whether the source's store may be the one that the transfer stands for.
bool transfer_may_include(const Thread *thread, const Instruction *store);

// Ends the transfer if the source enters a loop that has no part in it.
void transfer_meets_loop(LockstepRun *run, Thread *thread, const Loop *loop);

// The source has made the store, which is the thread's latest entry.
void transfer_goes_on(LockstepRun *run, Thread *thread, Entry *store);

// A lap that began during the transfer is over.
void transfer_must_advance(LockstepRun *run, const Thread *thread, const Thread *start);

// By now the source must have stored it all.
void transfer_ends(LockstepRun *run, Thread *thread);

#endif
