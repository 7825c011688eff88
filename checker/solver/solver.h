// Decides whether a formula over terms has a model.
#ifndef ASSAY_CHECKER_SOLVER_SOLVER_H
#define ASSAY_CHECKER_SOLVER_SOLVER_H

#include "semantics/term/model.h"

typedef enum {
    SOLVED_UNSAT,
    SOLVED_SAT,
    SOLVED_UNKNOWN
} Solved;

// Work is counted in steps, never by the clock, so that a busy machine gives the same answers. A
// current core does about this many units in a second.
enum {
    WORK_PER_SECOND = 1000000
};

typedef struct Solver Solver;

// Cheap: nothing is started until a query needs it.
Solver *solver_new(Terms *terms);
void solver_free(Solver *solver);

// Whether some value of the symbols makes `formula` true. Spends at most about `*work`, and takes
// what it spent off it. On SOLVED_SAT the formula evaluates to true under `model`, which the caller
// passes in empty.
Solved solver_check(Solver *solver, Term formula, int64_t *work, Model *model);

// Whether some value of the other symbols makes `formula` true for all values of the variables that
// carry one of `universal_marks`. On SOLVED_SAT `model` holds the solver's values for those other
// symbols, unchecked.
Solved solver_check_forall(Solver *solver, Term formula, unsigned universal_marks, int64_t *work,
                           Model *model);

#endif
