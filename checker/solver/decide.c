// No method is best for all formulas, so they take turns, and each round is longer than the last.
#include "checker/solver/decide.h"

#include "checker/solver/algebra.h"
#include "checker/solver/guess.h"
#include "checker/solver/integers.h"
#include "checker/solver/linear/linear.h"
#include "checker/solver/propagate.h"
#include "checker/solver/search.h"
#include "checker/solver/split.h"
#include "checker/solver/sweep.h"
#include "semantics/term/build.h"

enum {
    WORK_TO_START_SMT = 12000,
    SHORTEST_TURN = 5000 * TICKS_PER_WORK,
    SHORTEST_PLAIN_TURN = 20000 * TICKS_PER_WORK,
    TURN_PER_TERM = 40 * TICKS_PER_WORK,
    SHORTEST_SMT_TURN = 10000 * TICKS_PER_WORK,
    LONGEST_GUESS = 30000 * TICKS_PER_WORK,
    MOST_EXTRA_FOR_CASES = 60000 * TICKS_PER_WORK, // where cases help, they mostly help soon
    GROWTH = 3,
    DEEPEST_CASE = 16,
    FEWEST_TERMS_TO_SWEEP = 200,
    FEWEST_TERMS_TO_SWEEP_FIRST = 2000,
};

// Flags of Solver.status.
enum {
    REFUTED = 1,
    OUTLASTS_A_TURN = 2,
    BEYOND_INTEGERS = 4
};

static bool has_status(const Solver *solver, Term formula, unsigned flag) {
    return term_map_get(&solver->status, formula) & flag;
}

static void add_status(Solver *solver, Term formula, unsigned flag) {
    term_map_put(&solver->status, formula, term_map_get(&solver->status, formula) | flag);
}

// Takes a share out of the budget. The caller adds back what is left of it.
static Budget lend(Budget *budget, Budget wanted) {
    Budget share = CLAMP(*budget, 0, wanted);
    *budget -= share;
    return share;
}

static uint32_t size_of(Terms *terms, Term formula) {
    uint32_t count = 0;
    g_free(term_collect(terms, &formula, 1, 0, &count));
    return count;
}

// Circuits are at their best on sums, comparisons and logic, so there the other methods wait
// longer.
static Budget first_turn(Terms *terms, Term formula) {
    uint32_t count = 0;
    g_autofree Term *nodes = term_collect(terms, &formula, 1, 0, &count);
    bool is_plain = true;
    for (uint32_t i = 0; i < count; i++) {
        TermShape shape = term_shape(terms, nodes[i]);
        is_plain &= shape.op < TERM_MUL ||
                    (shape.op == TERM_MUL && term_is_constant(terms, shape.operands[1]));
    }
    return (is_plain ? SHORTEST_PLAIN_TURN : SHORTEST_TURN) + (Budget)count * TURN_PER_TERM;
}

static Solved answer_of(Term formula) {
    return formula == TERM_TRUE    ? SOLVED_SAT
           : formula == TERM_FALSE ? SOLVED_UNSAT
                                   : SOLVED_UNKNOWN;
}

static Term simplify(Solver *solver, Term formula, Budget *budget) {
    Terms *terms = solver->terms;
    Stopwatch stopwatch = stats_begin_turn(solver, METHOD_SIMPLIFY, formula, *budget);
    formula = propagate_facts(terms, formula, budget);
    Term merged = merge_equal_polynomials(terms, formula, budget);
    formula = merged == formula ? formula : propagate_facts(terms, merged, budget);
    stats_end(stopwatch, answer_of(formula), *budget);
    return formula;
}

static Solved search_once(Solver *solver, Term formula, Budget *budget, Budget turn, Model *model) {
    if (term_is_constant(solver->terms, formula))
        return answer_of(formula);
    Stopwatch stopwatch = stats_begin_turn(solver, METHOD_SEARCH, formula, *budget);
    Search *search = search_new(solver->terms, formula, SEARCH_LAZY, budget);
    Solved solved = search_run(search, MAX(*budget - turn, 0), model);
    search_free(search);
    return stats_end(stopwatch, solved, *budget);
}

// `*linear` is null before its first turn.
static Solved run_linear(Solver *solver, Term formula, Linear **linear, Budget *budget, Budget turn,
                         Model *model) {
    if (term_is_constant(solver->terms, formula) || *budget <= 0 ||
        (*linear && linear_has_given_up(*linear)))
        return answer_of(formula);
    Stopwatch stopwatch = stats_begin_turn(solver, METHOD_LINEAR, formula, *budget);
    if (!*linear)
        *linear = linear_new(solver->terms, formula, budget);
    Solved solved = linear_run(*linear, MAX(*budget - turn, 0), model);
    return stats_end(stopwatch, solved, *budget);
}

Smt *solver_smt(Solver *solver, int64_t *work) {
    if (!solver->smt) {
        solver->smt = smt_new(solver->terms);
        *work -= WORK_TO_START_SMT;
    }
    return solver->smt;
}

static bool is_refuted_over_integers(Solver *solver, Term formula, Budget *budget, Budget turn) {
    if (turn < SHORTEST_SMT_TURN || has_status(solver, formula, BEYOND_INTEGERS))
        return false;
    Stopwatch stopwatch = stats_begin_turn(solver, METHOD_INTEGERS, formula, *budget);
    bool is_linear = false;
    g_autofree char *commands = restate_over_integers(solver->terms, formula, &is_linear);
    int64_t left = turn / TICKS_PER_WORK;
    int64_t starting = 0;
    bool is_refuted =
        commands && smt_refutes(solver_smt(solver, &starting), commands, is_linear, &left);
    *budget -= turn - (left + starting) * TICKS_PER_WORK;
    if (left > 0)
        add_status(solver, formula, BEYOND_INTEGERS);
    stats_end(stopwatch, is_refuted ? SOLVED_UNSAT : SOLVED_UNKNOWN, *budget);
    return is_refuted;
}

static Solved decide_case(Solver *solver, Term formula, uint32_t depth, Budget *budget,
                          Model *model);

Solved decide_by_cases(Solver *solver, Term formula, uint32_t depth, Budget *budget, Model *model) {
    Terms *terms = solver->terms;
    g_autoptr(GArray) cases = choose_cases(terms, formula, budget);
    if (!cases->len || depth >= DEEPEST_CASE) {
        if (is_refuted_over_integers(solver, formula, budget, *budget / 2))
            return SOLVED_UNSAT;
        return depth ? search_once(solver, formula, budget, *budget, model) : SOLVED_UNKNOWN;
    }
    // A hard case must leave something for the next, which may have a model.
    Solved outcome = SOLVED_UNSAT;
    for (uint32_t i = 0; i < cases->len && outcome != SOLVED_SAT; i++) {
        Budget share = lend(budget, i + 1 < cases->len ? *budget / 4 * 3 : *budget);
        Term narrowed = term_and(terms, formula, g_array_index(cases, Term, i));
        Solved solved = decide_case(solver, narrowed, depth + 1, &share, model);
        *budget += share;
        outcome = solved == SOLVED_UNSAT ? outcome : solved;
    }
    return outcome;
}

static Solved decide_component(Solver *solver, Term formula, uint32_t depth, Budget *budget,
                               Model *model) {
    if (has_status(solver, formula, REFUTED))
        return SOLVED_UNSAT;
    Solved solved = SOLVED_UNKNOWN;
    if (!has_status(solver, formula, OUTLASTS_A_TURN)) {
        Budget turn = first_turn(solver->terms, formula);
        Linear *linear = NULL;
        solved = run_linear(solver, formula, &linear, budget, turn / 2, model);
        linear_free(linear);
        if (solved == SOLVED_UNKNOWN)
            solved = search_once(solver, formula, budget, turn, model);
    }
    if (solved == SOLVED_UNKNOWN && *budget > 0) {
        add_status(solver, formula, OUTLASTS_A_TURN);
        solved = decide_by_cases(solver, formula, depth, budget, model);
    }
    if (solved == SOLVED_UNSAT)
        add_status(solver, formula, REFUTED);
    return solved;
}

static Solved decide_case(Solver *solver, Term formula, uint32_t depth, Budget *budget,
                          Model *model) {
    Terms *terms = solver->terms;
    if (has_status(solver, formula, REFUTED))
        return SOLVED_UNSAT;
    if (*budget <= 0)
        return SOLVED_UNKNOWN;
    Term rest = TERM_TRUE;
    Term largest = largest_component(terms, simplify(solver, formula, budget), &rest, budget);
    Model found = {.terms = terms};
    Solved solved = decide_component(solver, largest, depth, budget, &found);
    if (solved == SOLVED_SAT)
        solved = decide_component(solver, rest, depth, budget, &found);
    for (uint32_t i = 0; solved == SOLVED_SAT && i < found.points.count; i++)
        model_set(model, found.points.items[i], model_get(&found, found.points.items[i]));
    model_clear(&found);
    if (solved == SOLVED_UNSAT)
        add_status(solver, formula, REFUTED);
    return solved;
}

static Solved decide_pair(void *context, Term formula, Budget *budget) {
    Solver *solver = context;
    Model model = {.terms = solver->terms};
    Solved solved = decide_case(solver, formula, DEEPEST_CASE, budget, &model);
    model_clear(&model);
    return solved;
}

// A formula and the searches on it, which keep what they have learned from round to round.
typedef struct {
    Solver *solver;
    Budget *budget;
    Term formula;
    Linear *linear; // null until its first turn
    Search *whole;  // likewise
    Search *narrow; // likewise
    bool has_no_narrow_model;
    bool is_swept;
    uint32_t guesses;
} Rounds;

static void drop_searches(Rounds *rounds) {
    linear_free(rounds->linear);
    rounds->linear = NULL;
    search_free(rounds->whole);
    search_free(rounds->narrow);
    rounds->whole = rounds->narrow = NULL;
}

static Solved resume(Rounds *rounds, Search **search, SearchMode mode, Budget turn, Model *model) {
    Stopwatch stopwatch =
        stats_begin_turn(rounds->solver, mode == SEARCH_NARROW ? METHOD_NARROW : METHOD_SEARCH,
                         rounds->formula, *rounds->budget);
    if (!*search)
        *search = search_new(rounds->solver->terms, rounds->formula, mode, rounds->budget);
    Solved solved = search_run(*search, MAX(*rounds->budget - turn, 0), model);
    return stats_end(stopwatch, solved, *rounds->budget);
}

static bool guesses_model(Rounds *rounds, Budget turn, Model *model) {
    Budget share = lend(rounds->budget, MIN(turn, LONGEST_GUESS));
    Stopwatch stopwatch = stats_begin_turn(rounds->solver, METHOD_GUESS, rounds->formula, share);
    bool is_found =
        guess_model(rounds->solver->terms, rounds->formula, rounds->guesses++, &share, model);
    stats_end(stopwatch, is_found ? SOLVED_SAT : SOLVED_UNKNOWN, share);
    *rounds->budget += share;
    return is_found;
}

static bool finds_narrow_model(Rounds *rounds, Budget turn, Model *model) {
    if (rounds->has_no_narrow_model || turn < SHORTEST_TURN)
        return false;
    Solved solved = resume(rounds, &rounds->narrow, SEARCH_NARROW, turn, model);
    rounds->has_no_narrow_model = solved == SOLVED_UNSAT;
    return solved == SOLVED_SAT;
}

// Starting the circuits afresh pays only if the formula has become much smaller.
static void try_sweeping(Rounds *rounds, uint32_t fewest_terms, Budget turn) {
    Terms *terms = rounds->solver->terms;
    uint32_t size = size_of(terms, rounds->formula);
    if (rounds->is_swept || size < fewest_terms)
        return;
    Budget share = lend(rounds->budget, *rounds->budget / 3 * 2);
    Sweeper sweeper = {terms, decide_pair, rounds->solver, .budget = &share};
    Term swept = rounds->formula;
    rounds->is_swept = true;
    for (int uses_facts = 0; uses_facts < 2 && !term_is_constant(terms, swept); uses_facts++) {
        sweeper.patience = turn;
        swept = simplify(rounds->solver, sweep(&sweeper, swept, uses_facts), &share);
        rounds->is_swept &= sweeper.patience > turn / 8 * 7;
    }
    *rounds->budget += share;
    if (size_of(terms, swept) <= (rounds->whole ? size / 8 * 7 : size - 1)) {
        drop_searches(rounds);
        rounds->formula = swept;
    }
}

static Solved resume_linear(Rounds *rounds, Budget turn, Model *model) {
    return run_linear(rounds->solver, rounds->formula, &rounds->linear, rounds->budget, turn,
                      model);
}

// Linear arithmetic finds models of even the largest formulas soon, so it has a look before
// sweeping does.
static Solved play_round(Rounds *rounds, Budget turn, Model *model) {
    if (has_status(rounds->solver, rounds->formula, REFUTED))
        return SOLVED_UNSAT;
    Solved solved = resume_linear(rounds, turn / 4, model);
    if (solved != SOLVED_UNKNOWN || *rounds->budget <= 0)
        return solved;
    try_sweeping(rounds, rounds->whole ? FEWEST_TERMS_TO_SWEEP : FEWEST_TERMS_TO_SWEEP_FIRST,
                 turn / 2);
    if (rounds->formula == TERM_FALSE || has_status(rounds->solver, rounds->formula, REFUTED))
        return SOLVED_UNSAT;
    solved = resume_linear(rounds, turn / 2, model);
    if (solved == SOLVED_UNKNOWN)
        solved = resume(rounds, &rounds->whole, SEARCH_LAZY, turn, model);
    if (solved != SOLVED_UNKNOWN || *rounds->budget <= 0)
        return solved;
    if (guesses_model(rounds, turn / 4, model) || finds_narrow_model(rounds, turn / 4, model))
        return SOLVED_SAT;
    Budget share = lend(rounds->budget, turn + MIN(turn, MOST_EXTRA_FOR_CASES));
    solved = decide_by_cases(rounds->solver, rounds->formula, 0, &share, model);
    *rounds->budget += share;
    return solved;
}

Solved decide(Solver *solver, Term formula, Budget *budget, Model *model) {
    Rounds rounds = {solver, budget, .formula = simplify(solver, formula, budget)};
    Solved solved = SOLVED_UNKNOWN;
    Budget turn = MIN(first_turn(solver->terms, rounds.formula), MAX(*budget / 2, SHORTEST_TURN));
    // The last round is the one whose turns could each take the whole budget.
    for (bool is_last = false; solved == SOLVED_UNKNOWN && !is_last; turn *= GROWTH) {
        is_last = turn >= *budget;
        solved = play_round(&rounds, turn, model);
    }
    if (solved == SOLVED_UNSAT)
        add_status(solver, rounds.formula, REFUTED);
    drop_searches(&rounds);
    return solved;
}
