#include "checker/solver/solver.h"

#include "checker/solver/search.h"
#include "checker/solver/smt.h"

#include <glib.h>

struct Solver {
    Terms *terms;
    Smt *smt; // null until a query needs it
};

Solver *solver_new(Terms *terms) {
    Solver *solver = g_new0(Solver, 1);
    solver->terms = terms;
    return solver;
}

void solver_free(Solver *solver) {
    if (!solver)
        return;
    smt_free(solver->smt);
    g_free(solver);
}

Solved solver_check(Solver *solver, Term formula, int64_t *work, Model *model) {
    model->terms = solver->terms;
    if (term_is_constant(solver->terms, formula))
        return formula == TERM_TRUE ? SOLVED_SAT : SOLVED_UNSAT;
    if (*work <= 0)
        return SOLVED_UNKNOWN;
    Budget granted = MIN(*work, INT64_MAX / 2 / TICKS_PER_WORK) * TICKS_PER_WORK;
    Budget budget = granted;
    Solved solved = search(solver->terms, formula, true, &budget, model);
    *work -= (granted - budget) / TICKS_PER_WORK + 1;
    return solved;
}

Solved solver_check_forall(Solver *solver, Term formula, unsigned universal_marks, int64_t *work,
                           Model *model) {
    if (!term_has_marks(solver->terms, formula, universal_marks))
        return solver_check(solver, formula, work, model);
    model->terms = solver->terms;
    if (*work <= 0)
        return SOLVED_UNKNOWN;
    if (!solver->smt)
        solver->smt = smt_new(solver->terms);
    return smt_check(solver->smt, formula, universal_marks, work, model);
}
