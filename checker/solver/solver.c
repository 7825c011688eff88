#include "checker/solver/solver.h"

#include "checker/solver/decide.h"
#include "semantics/term/evaluator.h"

#include <glib.h>

Solver *solver_new(Terms *terms) {
    Solver *solver = g_new0(Solver, 1);
    solver->terms = terms;
    return solver;
}

void solver_free(Solver *solver) {
    if (!solver)
        return;
    smt_free(solver->smt);
    term_map_clear(&solver->status);
    g_free(solver);
}

Solved solver_check(Solver *solver, Term formula, int64_t *work, Model *model) {
    model->terms = solver->terms;
    if (term_is_constant(solver->terms, formula))
        return formula == TERM_TRUE ? SOLVED_SAT : SOLVED_UNSAT;
    if (*work <= 0)
        return SOLVED_UNKNOWN;
    Budget granted = MIN(*work, INT64_MAX / 16 / TICKS_PER_WORK) * TICKS_PER_WORK;
    Budget budget = granted;
    Solved solved = decide(solver, formula, &budget, model);
    *work -= (granted - budget) / TICKS_PER_WORK + 1;
    if (solved == SOLVED_SAT && term_evaluate(model, formula) != TERM_TRUE)
        return SOLVED_UNKNOWN;
    return solved;
}

Solved solver_check_forall(Solver *solver, Term formula, unsigned universal_marks, int64_t *work,
                           Model *model) {
    if (!term_has_marks(solver->terms, formula, universal_marks))
        return solver_check(solver, formula, work, model);
    model->terms = solver->terms;
    if (*work <= 0)
        return SOLVED_UNKNOWN;
    int64_t before = *work;
    Stopwatch query = stats_begin_query(solver, "quantified", formula, 0);
    Stopwatch turn = stats_begin_turn(solver, METHOD_QUANTIFIERS, formula, 0);
    Solved solved = smt_check(solver_smt(solver, work), formula, universal_marks, work, model);
    Budget change = (*work - before) * TICKS_PER_WORK;
    return stats_end(query, stats_end(turn, solved, change), change);
}
