// Proves inner terms equal from the bottom up, so that what is built on them becomes identical.
#ifndef ASSAY_CHECKER_SOLVER_SWEEP_H
#define ASSAY_CHECKER_SOLVER_SWEEP_H

#include "checker/solver/budget.h"

// Decides a small formula, at the cost of `budget`.
typedef Solved (*Decider)(void *context, Term formula, Budget *budget);

typedef struct {
    Terms *terms;
    Decider decide;
    void *context;
    Budget *budget;
    Budget patience; // how much more of the budget may go to pairs that are not equal; a merge adds
} Sweeper;

// A term that equals `root`. With `uses_facts`, `root` is a formula, and inner terms need to be
// equal only where its conjuncts hold.
Term sweep(Sweeper *sweeper, Term root, bool uses_facts);

#endif
