// Stores that one side makes alone. The two memories may then differ in those bytes, until both
// hold the same there again, which they must wherever others can look.
#ifndef ASSAY_CHECKER_LOCKSTEP_DRIFT_H
#define ASSAY_CHECKER_LOCKSTEP_DRIFT_H

#include "checker/lockstep/run.h"

// One of a list.
struct Drift {
    const Drift *next;
    const Node *address; // null for all of memory
    const Type *type;
    uint64_t size;
    const Instruction *store; // of the source, if that is the only one to have written there
};

// The side has made the store, which is the thread's latest entry.
void drift_add(LockstepRun *run, Thread *thread, Entry *store);

// Both sides have.
void drift_overwrite(LockstepRun *run, Thread *thread, const Entry *store);

// Whether the source has already stored where the target is about to; with `alike`, the same.
bool drift_covers(LockstepRun *run, Thread *thread, const Instruction *store, bool alike);

// Runs a store of the target.
void drift_store_alone(LockstepRun *run, Thread *thread, const Instruction *store);

// Before the source's instruction, which is no store. False if it could see a difference.
bool drift_settle(LockstepRun *run, Thread *thread, const Instruction *effect);

// At the end of a lap. Gives a difference that its start did not allow for, or null.
const Drift *drift_beyond(LockstepRun *run, Thread *thread, const Drift *allowed);

const Drift *drift_merge(LockstepRun *run, const Drift *a, const Drift *b);

#endif
