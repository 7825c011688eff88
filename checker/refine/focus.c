#include "checker/refine/focus.h"

#include "checker/refine/witness.h"
#include "checker/solver/dump.h"
#include "checker/solver/propagate.h"
#include "semantics/term/evaluator.h"

enum {
    MOST_TERMS_AT_ONCE = 700,
    MOST_NEW_TERMS = 48, // that a premise may bring
    MOST_ROUNDS = 5,
    VISITS_PER_WORK = 16,
};

Focus focus_new(Terms *terms, Solver *solver, Term premise) {
    Focus focus = {.terms = terms, .solver = solver};
    g_autoptr(GArray) conjuncts = conjuncts_of(terms, premise);
    for (uint32_t i = 0; i < conjuncts->len; i++)
        LIST_PUSH(terms->arena, focus.premises, g_array_index(conjuncts, Term, i));
    g_free(term_collect(terms, &premise, 1, 0, &focus.size));
    return focus;
}

void focus_free(Focus *focus) {
    term_map_clear(&focus->useful);
}

bool focus_is_needed(const Focus *focus) {
    return focus->size > MOST_TERMS_AT_ONCE;
}

static bool is_logic(const Terms *terms, Term term) {
    TermOp op = term_op(terms, term);
    return term_width(terms, term) == 1 && (op == TERM_AND || op == TERM_NOT);
}

// Counts down once for each term under `term` that is not known, and gives up at zero.
static bool is_near(const Terms *terms, const TermMap *known, TermMap *seen, Term term, int *left) {
    if (term_is_constant(terms, term) || term_map_get(known, term) || term_map_get(seen, term))
        return true;
    term_map_put(seen, term, TERM_TRUE);
    *left -= is_logic(terms, term) ? 1 : 2;
    for (uint32_t i = 0; *left >= 0 && i < term_op_arity(term_op(terms, term)); i++)
        is_near(terms, known, seen, term_operand(terms, term, i), left);
    return *left >= 0;
}

static void take_in(Terms *terms, TermMap *known, Term term) {
    uint32_t count;
    g_autofree Term *parts = term_collect_new(terms, term, 0, known, &count);
    for (uint32_t i = 0; i < count; i++)
        term_map_put(known, parts[i], TERM_TRUE);
}

static TermList near_premises(const Focus *focus, const TermMap *known, int64_t *work) {
    TermList near = {0};
    int64_t visits = 0;
    for (uint32_t i = 0; i < focus->premises.count; i++) {
        Term premise = focus->premises.items[i];
        TermMap seen = {0};
        int left = 2 * MOST_NEW_TERMS;
        if (is_near(focus->terms, known, &seen, premise, &left))
            LIST_PUSH(focus->terms->arena, near, premise);
        visits += seen.count + 1;
        term_map_clear(&seen);
    }
    *work -= visits / VISITS_PER_WORK;
    return near;
}

// The conjunction of those that the model breaks.
static Term broken_by(Focus *focus, TermList premises, Model *model, int64_t *work) {
    Evaluator *evaluator = evaluator_new(focus->terms, premises.items, premises.count);
    evaluator_run(evaluator, model, NULL);
    *work -= (int64_t)evaluator_cost(evaluator) / EVALUATION_STEPS_PER_WORK;
    Term broken = TERM_TRUE;
    for (uint32_t i = 0; i < premises.count; i++) {
        if (evaluator_holds(evaluator, premises.items[i]))
            continue;
        broken = term_and(focus->terms, broken, premises.items[i]);
        term_map_put(&focus->useful, premises.items[i], TERM_TRUE);
    }
    evaluator_free(evaluator);
    return broken;
}

static Term all_of(Terms *terms, TermList premises, const TermMap *among) {
    Term all = TERM_TRUE;
    for (uint32_t i = 0; i < premises.count; i++)
        if (!among || term_map_get(among, premises.items[i]))
            all = term_and(terms, all, premises.items[i]);
    return all;
}

Solved focus_ask(Focus *focus, const char *name, Term goal, int64_t *work, Model *model) {
    Terms *terms = focus->terms;
    *model = (Model){.terms = terms};
    if (!focus_is_needed(focus) || goal == TERM_FALSE)
        return solver_ask(focus->solver, name,
                          term_and(terms, goal, all_of(terms, focus->premises, NULL)), work, model);
    TermMap known = {0};
    take_in(terms, &known, goal);
    TermList near = near_premises(focus, &known, work);
    term_map_clear(&known);
    Term formula = term_and(terms, goal, all_of(terms, near, &focus->useful));
    Solved solved = SOLVED_UNKNOWN;
    for (uint32_t round = 1; *work > 0; round++) {
        // Without the premises that make it true, a goal can be hard as well.
        int64_t allowed = round < MOST_ROUNDS ? *work / 2 : *work, left = allowed;
        solved = solver_ask(focus->solver, name, formula, &left, model);
        *work -= allowed - left;
        Term more = solved == SOLVED_SAT ? broken_by(focus, near, model, work) : TERM_FALSE;
        if (solved == SOLVED_UNSAT || more == TERM_TRUE || round == MOST_ROUNDS)
            break;
        round = solved == SOLVED_SAT ? round : MOST_ROUNDS - 1;
        formula =
            term_and(terms, formula, round == MOST_ROUNDS - 1 ? all_of(terms, near, NULL) : more);
        model_clear(model);
        solved = SOLVED_UNKNOWN;
    }
    return solved;
}
