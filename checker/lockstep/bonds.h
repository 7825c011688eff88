// Guesses how the variables of the two sides go together at the head of a loop.
#ifndef ASSAY_CHECKER_LOCKSTEP_BONDS_H
#define ASSAY_CHECKER_LOCKSTEP_BONDS_H

#include "checker/lockstep/head.h"

// Turns some of the head's bonds, which are all BOND_OWN, into others, and puts them in order.
void bonds_choose(LockstepRun *run, Head *head, const Thread *arriving);

// What the other side has in the thread for a bond that is not BOND_OWN. Null if nothing.
const Node *bond_partner(LockstepRun *run, const Thread *thread, const Bond *bond);

#endif
