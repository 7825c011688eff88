// The order in which the methods get their turns at a formula without quantifiers.
#ifndef ASSAY_CHECKER_SOLVER_DECIDE_H
#define ASSAY_CHECKER_SOLVER_DECIDE_H

#include "checker/solver/smt.h"
#include "checker/solver/stats.h"

struct Solver {
    Terms *terms;
    Smt *smt;       // null until a query needs it
    TermMap status; // what became of the formulas and cases met so far
    const char *dump_prefix;
    unsigned dumps;
    SolverStats *stats; // null if none are kept
};

// Starts Z3 if need be, at the cost of `work`.
Smt *solver_smt(Solver *solver, int64_t *work);

// As solver_check, but a model is checked only against a simplified formula.
Solved decide(Solver *solver, Term formula, Budget *budget, Model *model);

// For a formula that a short search did not settle, within `depth` other cases. If it has no cases
// and the depth is zero, searching on is left to the caller.
Solved decide_by_cases(Solver *solver, Term formula, uint32_t depth, Budget *budget, Model *model);

#endif
