// What a load gives. Both sides have the same memory, so it is a new atom, unless the path shows
// that it is something known.
#ifndef ASSAY_CHECKER_LOCKSTEP_LOADS_H
#define ASSAY_CHECKER_LOCKSTEP_LOADS_H

#include "checker/lockstep/run.h"

// An entry for the access, without a value, that is yet to be added to a path.
Entry access_entry(LockstepRun *run, const Thread *thread, Side side, const Instruction *access);

// The target's access as one for each lane, if the source has no vector of its type.
Entries access_pieces(LockstepRun *run, const Entry *whole);

// What the side holds in those bytes, or null if that is not known.
const Node *loads_view(LockstepRun *run, Side side, const Entry *path, const Drift *drift);

// Gives the value before any metadata.
const Node *loads_run(LockstepRun *run, Thread *thread, Side side, const Instruction *load);

// Checks what has been taken to lie in memory at the heads of loops, and refuses what does not.
void loads_check_holdings(LockstepRun *run);

// Whether values of the types lie in memory alike.
bool types_are_stored_alike(const Type *a, const Type *b);

#endif
