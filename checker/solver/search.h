// Solves the abstraction, and puts back what a false model shows to be missing, until it is
// decided.
#ifndef ASSAY_CHECKER_SOLVER_SEARCH_H
#define ASSAY_CHECKER_SOLVER_SEARCH_H

#include "checker/solver/budget.h"

typedef struct Search Search;

typedef enum {
    SEARCH_LAZY,
    SEARCH_EAGER,  // each operation that has a circuit gets it at once
    SEARCH_NARROW, // among small values only, so SOLVED_UNSAT says nothing of the formula
} SearchMode;

Search *search_new(Terms *terms, Term formula, SearchMode mode, Budget *budget);
void search_free(Search *search);

// As solver_check. Pauses when the budget falls to `reserve`; another call goes on from there.
Solved search_run(Search *search, Budget reserve, Model *model);

#endif
