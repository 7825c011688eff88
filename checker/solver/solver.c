#include "checker/solver/solver.h"

#include "checker/solver/algebra.h"
#include "checker/solver/integers.h"
#include "checker/solver/propagate.h"
#include "checker/solver/search.h"
#include "checker/solver/smt.h"
#include "checker/solver/sweep.h"
#include "semantics/term/evaluator.h"

#include <glib.h>

enum {
    WORK_TO_START_SMT = 12000,
    FIRST_TRY = 30000 * TICKS_PER_WORK, // about what an answer from Z3 costs
};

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

static Smt *started_smt(Solver *solver, int64_t *work) {
    if (!solver->smt) {
        solver->smt = smt_new(solver->terms);
        *work -= WORK_TO_START_SMT;
    }
    return solver->smt;
}

static bool is_refuted_over_integers(Solver *solver, Term formula, Budget *budget) {
    int64_t share = *budget / TICKS_PER_WORK / 4;
    if (share <= WORK_TO_START_SMT)
        return false;
    bool is_linear = false;
    g_autofree char *commands = restate_over_integers(solver->terms, formula, &is_linear);
    if (!commands)
        return false;
    int64_t work = share;
    bool is_refuted = smt_refutes(started_smt(solver, &work), commands, is_linear, &work);
    *budget -= (share - work) * TICKS_PER_WORK;
    return is_refuted;
}

static Term simplify(Terms *terms, Term formula, Budget *budget) {
    return merge_equal_polynomials(terms, propagate_facts(terms, formula, budget), budget);
}

static Solved decide_pair(void *context, Term formula, Budget *budget) {
    Terms *terms = context;
    formula = simplify(terms, formula, budget);
    if (term_is_constant(terms, formula))
        return formula == TERM_TRUE ? SOLVED_SAT : SOLVED_UNSAT;
    Model model = {.terms = terms};
    Search *search = search_new(terms, formula, SEARCH_LAZY, budget);
    Solved solved = search_run(search, 0, &model);
    search_free(search);
    model_clear(&model);
    return solved;
}

static Solved decide(Solver *solver, Term formula, bool sweeps, Budget *budget, Model *model) {
    Terms *terms = solver->terms;
    formula = simplify(terms, formula, budget);
    if (formula == TERM_FALSE)
        return SOLVED_UNSAT;
    Search *search = search_new(terms, formula, SEARCH_LAZY, budget);
    Solved solved = search_run(search, MAX(*budget - FIRST_TRY, 0), model);
    if (solved == SOLVED_UNKNOWN && sweeps) {
        Budget share = *budget / 4;
        *budget -= share;
        Term swept = sweep(terms, formula, true, &share, decide_pair, terms);
        swept = sweep(terms, swept, false, &share, decide_pair, terms);
        *budget += share;
        if (swept != formula) {
            search_free(search);
            return decide(solver, swept, false, budget, model);
        }
    }
    if (solved == SOLVED_UNKNOWN) {
        Budget share = *budget / 8;
        *budget -= share;
        Search *narrow = search_new(terms, formula, SEARCH_NARROW, &share);
        if (search_run(narrow, 0, model) == SOLVED_SAT)
            solved = SOLVED_SAT;
        search_free(narrow);
        *budget += share;
    }
    if (solved == SOLVED_UNKNOWN)
        solved = is_refuted_over_integers(solver, formula, budget) ? SOLVED_UNSAT
                                                                   : search_run(search, 0, model);
    search_free(search);
    return solved;
}

Solved solver_check(Solver *solver, Term formula, int64_t *work, Model *model) {
    model->terms = solver->terms;
    if (term_is_constant(solver->terms, formula))
        return formula == TERM_TRUE ? SOLVED_SAT : SOLVED_UNSAT;
    if (*work <= 0)
        return SOLVED_UNKNOWN;
    Budget granted = MIN(*work, INT64_MAX / 2 / TICKS_PER_WORK) * TICKS_PER_WORK;
    Budget budget = granted;
    Solved solved = decide(solver, formula, true, &budget, model);
    *work -= (granted - budget) / TICKS_PER_WORK + 1;
    // The search has checked its model against the simplified formula only.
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
    return smt_check(started_smt(solver, work), formula, universal_marks, work, model);
}
