// What a load gives. Both sides have the same memory, so it is a new atom, unless the path shows
// that it is something known.
#ifndef ASSAY_CHECKER_LOCKSTEP_LOADS_H
#define ASSAY_CHECKER_LOCKSTEP_LOADS_H

#include "checker/lockstep/run.h"

// An entry for the access, without a value, that is yet to be added to a path.
Entry access_entry(LockstepRun *run, const Thread *thread, Side side, const Instruction *access);

// Gives the value before any metadata.
const Node *loads_run(LockstepRun *run, Thread *thread, Side side, const Instruction *load);

// Checks what has been taken to lie in memory at the heads of loops, and refuses what does not.
void loads_check_holdings(LockstepRun *run);

// Whether values of the types lie in memory alike.
bool types_are_stored_alike(const Type *a, const Type *b);

#endif
