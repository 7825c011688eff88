// Proves inner terms equal from the bottom up, so that what is built on them becomes identical.
#ifndef ASSAY_CHECKER_SOLVER_SWEEP_H
#define ASSAY_CHECKER_SOLVER_SWEEP_H

#include "checker/solver/budget.h"

// Decides a small formula, at the cost of `budget`.
typedef Solved (*Decider)(void *context, Term formula, Budget *budget);

// A term that equals `root`.
Term sweep(Terms *terms, Term root, Budget *budget, Decider decide, void *context);

#endif
