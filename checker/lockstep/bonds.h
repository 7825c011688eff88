// Guesses how the variables of the two sides go together at the head of a loop.
#ifndef ASSAY_CHECKER_LOCKSTEP_BONDS_H
#define ASSAY_CHECKER_LOCKSTEP_BONDS_H

#include "checker/lockstep/head.h"

// Turns some of the head's bonds, which are all BOND_OWN, into others, and puts them in order.
void bonds_choose(LockstepRun *run, Head *head, const Thread *arriving);

// What a bond of the kind BOND_WIDENS stands for in the thread.
const Node *bond_widened(LockstepRun *run, const Thread *thread, const Bond *bond);

#endif
