#include "checker/refine/response.h"

#include "checker/refine/witness.h"
#include "checker/solver/dump.h"
#include "semantics/term/evaluator.h"

enum {
    MOST_RIVAL_SAMPLES = 40,
    MARKS_OF_INPUT = MARKS_OF_SYMBOLS & ~MARKS_OF_SOURCE
};

static Terms *terms_of(const Defence *defence) {
    return defence->problem->world->terms;
}

static uint32_t excuse_front(const Defence *defence) {
    return defence->problem->obligations.count;
}

Term defence_fails(Defence *defence) {
    Term all = TERM_TRUE;
    for (uint32_t i = 0; i < defence->strategies.count; i++)
        all = term_and(terms_of(defence), all, strategy_fails(defence->strategies.items[i]));
    return all;
}

typedef LIST(uint32_t) FrontList;

static FrontList failing_obligations(Defence *defence, const Strategy *strategy, Model *input) {
    Terms *terms = terms_of(defence);
    Term *roots = ARENA_ARRAY(terms->arena, Term, excuse_front(defence));
    for (uint32_t i = 0; i < excuse_front(defence); i++)
        roots[i] = strategy->fronts[i].fails;
    Evaluator *evaluator = evaluator_new(terms, roots, excuse_front(defence));
    evaluator_run(evaluator, input, NULL);
    FrontList failing = {0};
    for (uint32_t i = 0; i < excuse_front(defence); i++)
        if (evaluator_holds(evaluator, roots[i]))
            LIST_PUSH(terms->arena, failing, i);
    evaluator_free(evaluator);
    return failing;
}

// The input, then the latest other samples on which the strategy has no excuse.
static WitnessSearch search_over(Defence *defence, Strategy *strategy, Model *input) {
    Terms *terms = terms_of(defence);
    Term unexcused = strategy->fronts[excuse_front(defence)].fails;
    Evaluator *evaluator = evaluator_new(terms, &unexcused, 1);
    Samples samples = {0};
    LIST_PUSH(terms->arena, samples, input);
    for (uint32_t i = defence->samples.count; i-- > 0 && samples.count < MOST_RIVAL_SAMPLES;) {
        evaluator_run(evaluator, defence->samples.items[i], NULL);
        if (defence->samples.items[i] != input && evaluator_holds(evaluator, unexcused))
            LIST_PUSH(terms->arena, samples, defence->samples.items[i]);
    }
    evaluator_free(evaluator);
    return (WitnessSearch){samples.items, samples.count, defence->work};
}

// The input as copy 0 would be if it were this strategy's copy, for the readings in `term`.
static Model seen_by(Strategy *strategy, Model *input, Term term) {
    Terms *terms = input->terms;
    uint32_t count;
    g_autofree Term *all = term_collect(terms, &term, 1, MARK_TARGET_READING, &count);
    TermList readings = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (term_op(terms, all[i]) == TERM_VARIABLE) {
            LIST_PUSH(terms->arena, readings, all[i]);
            model_get(input, strategy_rename(strategy, all[i]));
        }
    }
    Model view = model_copy(input);
    for (uint32_t i = 0; i < readings.count; i++)
        model_set(&view, readings.items[i],
                  model_get(input, strategy_rename(strategy, readings.items[i])));
    return view;
}

// Values for the source's variables that make `goal` true on the input.
static Solved solve_on(Defence *defence, Term goal, Model *response) {
    *response = (Model){.terms = terms_of(defence)};
    if (term_is_constant(terms_of(defence), goal))
        return goal == TERM_TRUE ? SOLVED_SAT : SOLVED_UNSAT;
    return solver_ask(defence->solver, "source-choices", goal, defence->work, response);
}

static Term on_input(Strategy *strategy, Model *input, Term term) {
    return model_specialise(input, strategy_rename(strategy, term), MARKS_OF_INPUT);
}

static Response response_of(Solved solved) {
    return solved == SOLVED_SAT     ? RESPONSE_FOUND
           : solved == SOLVED_UNSAT ? RESPONSE_NONE
                                    : RESPONSE_UNKNOWN;
}

// Looks for readings under which one front holds on the input.
static Response mend_front(Defence *defence, Strategy *strategy, uint32_t front, Model *input) {
    Terms *terms = terms_of(defence);
    Term goal = term_not(terms, strategy->fronts[front].open);
    if (!term_has_marks(terms, goal, MARK_SOURCE_READING))
        return RESPONSE_NONE;
    Term concrete_goal = on_input(strategy, input, goal);
    if (concrete_goal == TERM_FALSE)
        return RESPONSE_NONE;
    // The excuse should follow the readings that the obligations show.
    Term context =
        front == excuse_front(defence)
            ? term_or(terms, goal, term_not(terms, strategy_fails(defence->strategies.items[0])))
            : goal;
    Unknowns unknowns = candidates_for(defence->problem, context, front, MARK_SOURCE_READING, true);
    Model view = seen_by(strategy, input, context), response = {.terms = terms};
    WitnessSearch search = search_over(defence, strategy, input);
    search.samples[0] = &view;
    TermMap readings = {0};
    Solved solved = SOLVED_SAT;
    if (!witness_search(terms, goal, unknowns, search, &readings) &&
        (solved = solve_on(defence, concrete_goal, &response)) == SOLVED_SAT)
        witness_generalise(unknowns, &view, &response, &readings);
    if (solved == SOLVED_SAT)
        strategy_add_readings(strategy, front, &readings);
    term_map_clear(&readings);
    model_clear(&view);
    model_clear(&response);
    return response_of(solved);
}

// Keeps the strategy's one-time choices. With RESPONSE_NONE, `lost` is an obligation that then
// fails.
static Response mend_strategy(Defence *defence, Strategy *strategy, Model *input, uint32_t *lost) {
    FrontList failing = failing_obligations(defence, strategy, input);
    Response response = RESPONSE_FOUND;
    for (uint32_t i = 0; i < failing.count && response == RESPONSE_FOUND; i++) {
        *lost = failing.items[i];
        response = mend_front(defence, strategy, *lost, input);
    }
    if (response == RESPONSE_FOUND)
        return response;
    Response excused = mend_front(defence, strategy, excuse_front(defence), input);
    return excused == RESPONSE_NONE ? response : excused;
}

static bool has_same_choices(const Strategy *a, const Strategy *b) {
    for (uint32_t i = 0; i <= a->problem->obligations.count; i++)
        if (a->fronts[i].open != b->fronts[i].open)
            return false;
    return true;
}

// Whether `candidate` holds on the input, and wherever the defence's only strategy does.
static bool supersedes(Defence *defence, Strategy *candidate, Model *input) {
    Term roots[] = {strategy_fails(candidate), defence_fails(defence)};
    Evaluator *evaluator = evaluator_new(terms_of(defence), roots, 2);
    evaluator_run(evaluator, input, NULL);
    bool better = !evaluator_holds(evaluator, roots[0]);
    for (uint32_t i = 0; better && i < defence->samples.count; i++) {
        evaluator_run(evaluator, defence->samples.items[i], NULL);
        better = !evaluator_holds(evaluator, roots[0]) || evaluator_holds(evaluator, roots[1]);
    }
    evaluator_free(evaluator);
    return better;
}

// Makes a strategy of `witness`, which gives one-time choices and the readings of one front.
static Strategy *strategy_of(Defence *defence, Unknowns unknowns, const TermMap *witness,
                             uint32_t front, uint32_t copy) {
    TermMap choices =
        term_map_copy(&defence->strategies.items[defence->strategies.count - 1]->choices);
    for (uint32_t i = 0; i < unknowns.count; i++)
        if (term_has_marks(terms_of(defence), unknowns.items[i].variable, MARK_SOURCE_CHOICE))
            term_map_put(&choices, unknowns.items[i].variable,
                         term_map_get(witness, unknowns.items[i].variable));
    Strategy *strategy = strategy_new(defence->problem, choices, copy);
    Term open = strategy->fronts[front].open;
    uint32_t count;
    g_autofree Term *readings =
        term_collect(terms_of(defence), &open, 1, MARK_SOURCE_READING, &count);
    for (uint32_t i = 0; i < count; i++)
        if (term_op(terms_of(defence), readings[i]) == TERM_VARIABLE &&
            !term_map_get(witness, readings[i]))
            return strategy;
    strategy_add_readings(strategy, front, witness);
    return strategy;
}

// False if the defence has that strategy already.
static bool adopt(Defence *defence, Unknowns unknowns, const TermMap *witness, uint32_t front,
                  Model *input) {
    Strategy *strategy = strategy_of(defence, unknowns, witness, front, 0);
    bool is_new = true;
    for (uint32_t i = 0; i < defence->strategies.count; i++)
        is_new &= !has_same_choices(strategy, defence->strategies.items[i]);
    if (is_new && defence->strategies.count == 1 && supersedes(defence, strategy, input)) {
        strategy_free(defence->strategies.items[0]);
        defence->strategies.items[0] = strategy;
        return true;
    }
    strategy_free(strategy);
    if (is_new) {
        strategy = strategy_of(defence, unknowns, witness, front, defence->strategies.count);
        LIST_PUSH(terms_of(defence)->arena, defence->strategies, strategy);
    }
    return is_new;
}

static bool guess_strategy(Defence *defence, Model *input, uint32_t front) {
    Problem *problem = defence->problem;
    Terms *terms = terms_of(defence);
    Term goal = front == excuse_front(defence)
                    ? problem->excuse
                    : term_not(terms, problem->obligations.items[front].fails);
    if (!term_has_marks(terms, goal, MARK_SOURCE_CHOICE))
        return false;
    Unknowns unknowns = candidates_for(problem, goal, front, MARKS_OF_SOURCE, true);
    TermMap witness = {0};
    bool found =
        witness_search(terms, goal, unknowns,
                       search_over(defence, defence->strategies.items[0], input), &witness) &&
        adopt(defence, unknowns, &witness, front, input);
    term_map_clear(&witness);
    return found;
}

typedef struct {
    Terms *terms;
    uint32_t copy, front;
} Separation;

static Term separate_reading(void *context, Term original, TermShape shape) {
    const Separation *separation = context;
    if (shape.op != TERM_VARIABLE)
        return term_make(separation->terms, shape);
    return term_variable(separation->terms, shape.width, MARK_SOURCE_READING, "separate.%u.%u.%u",
                         original, separation->copy, separation->front);
}

// One set of choices must meet every obligation, against every copy of the target's readings.
static Term is_answered(Defence *defence, Model *input) {
    Problem *problem = defence->problem;
    Terms *terms = terms_of(defence);
    Term answered = TERM_TRUE, excused = TERM_FALSE;
    for (uint32_t copy = 0; copy < defence->strategies.count; copy++) {
        Strategy *strategy = defence->strategies.items[copy];
        TermRewriter specialiser = model_specialiser(input, MARKS_OF_INPUT);
        for (uint32_t i = 0; i < problem->obligations.count; i++) {
            TermRewriter apart = {
                MARK_SOURCE_READING, separate_reading, &(Separation){terms, copy, i}, {0}};
            Term fails =
                term_rewrite(terms, &specialiser,
                             strategy_rename(strategy, problem->obligations.items[i].fails));
            answered = term_and_not(terms, answered, term_rewrite(terms, &apart, fails));
            term_map_clear(&apart.done);
        }
        excused =
            term_or(terms, excused,
                    term_rewrite(terms, &specialiser, strategy_rename(strategy, problem->excuse)));
        term_map_clear(&specialiser.done);
    }
    return term_or(terms, excused, answered);
}

static Response solve_for_strategy(Defence *defence, Model *input) {
    Problem *problem = defence->problem;
    Terms *terms = terms_of(defence);
    Model response;
    Solved solved = solve_on(defence, is_answered(defence, input), &response);
    if (solved == SOLVED_SAT) {
        Term goal = problem->excuse;
        for (uint32_t i = 0; i < problem->obligations.count; i++)
            goal = term_xor(terms, goal, problem->obligations.items[i].fails);
        Unknowns unknowns =
            candidates_for(problem, goal, excuse_front(defence), MARK_SOURCE_CHOICE, true);
        TermMap witness = {0};
        witness_generalise(unknowns, input, &response, &witness);
        if (!adopt(defence, unknowns, &witness, excuse_front(defence), input))
            solved = SOLVED_UNKNOWN;
        term_map_clear(&witness);
    }
    model_clear(&response);
    return response_of(solved);
}

static bool has_one_time_choices(const Problem *problem) {
    bool has = term_has_marks(problem->world->terms, problem->excuse, MARK_SOURCE_CHOICE);
    for (uint32_t i = 0; i < problem->obligations.count; i++)
        has |= term_has_marks(problem->world->terms, problem->obligations.items[i].fails,
                              MARK_SOURCE_CHOICE);
    return has;
}

Response defence_respond(Defence *defence, Model *input, const Obligation **culprit) {
    Response response = RESPONSE_NONE;
    uint32_t lost = 0;
    for (uint32_t i = defence->strategies.count; i-- > 0 && response != RESPONSE_FOUND;)
        response = mend_strategy(defence, defence->strategies.items[i], input, &lost);
    *culprit = &defence->problem->obligations.items[lost];
    if (response == RESPONSE_FOUND || !has_one_time_choices(defence->problem))
        return response;
    if (is_answered(defence, input) == TERM_FALSE)
        return RESPONSE_NONE;
    if (guess_strategy(defence, input, lost) ||
        guess_strategy(defence, input, excuse_front(defence)))
        return RESPONSE_FOUND;
    return solve_for_strategy(defence, input);
}
