// Solves the abstraction, and puts back what a false model shows to be missing, until it is
// decided.
#ifndef ASSAY_CHECKER_SOLVER_SEARCH_H
#define ASSAY_CHECKER_SOLVER_SEARCH_H

#include "checker/solver/budget.h"

// As solver_check. Without `abstracts`, each operation that has a circuit gets it at once.
Solved search(Terms *terms, Term formula, bool abstracts, Budget *budget, Model *model);

#endif
