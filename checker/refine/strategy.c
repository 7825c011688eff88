#include "checker/refine/strategy.h"

static Term rename_reading(void *context, Term original, TermShape shape) {
    Strategy *strategy = context;
    World *world = strategy->problem->world;
    Terms *terms = world->terms;
    bool is_symbol = shape.op == TERM_VARIABLE || shape.op == TERM_APPLY;
    if (!is_symbol || term_symbol_mark(terms, shape.parameter) != MARK_TARGET_READING)
        return term_make(terms, shape);
    const char *name = term_symbol_name(terms, shape.parameter);
    Term copy =
        shape.op == TERM_VARIABLE
            ? term_variable(terms, shape.width, MARK_TARGET_READING, "%s'%u", name, strategy->copy)
            : term_apply(terms, shape.width, MARK_TARGET_READING, shape.operands[0], "%s'%u", name,
                         strategy->copy);
    world_set_hint(world, copy, world_hint(world, original));
    return copy;
}

Term strategy_rename(Strategy *strategy, Term term) {
    return strategy->copy ? term_rewrite(strategy->problem->world->terms, &strategy->renaming, term)
                          : term;
}

void strategy_add_readings(Strategy *strategy, uint32_t index, const TermMap *readings) {
    Terms *terms = strategy->problem->world->terms;
    Front *front = &strategy->fronts[index];
    TermRewriter substitution = {.marks = MARK_SOURCE_READING, .done = term_map_copy(readings)};
    Term instance = term_rewrite(terms, &substitution, front->open);
    front->fails = term_and(terms, front->fails, strategy_rename(strategy, instance));
    term_map_clear(&substitution.done);
}

static void add_likeliest(Problem *problem, Term goal, uint32_t front, unsigned marks,
                          TermMap *witness) {
    if (!term_has_marks(problem->world->terms, goal, marks))
        return;
    Unknowns unknowns = candidates_for(problem, goal, front, marks, false);
    for (uint32_t i = 0; i < unknowns.count; i++)
        if (!term_map_get(witness, unknowns.items[i].variable))
            term_map_put(witness, unknowns.items[i].variable,
                         unknowns.items[i].candidates.items[0]);
}

static Term any_obligation_fails(const Problem *problem) {
    Term any = TERM_FALSE;
    for (uint32_t i = 0; i < problem->obligations.count; i++)
        any = term_or(problem->world->terms, any, problem->obligations.items[i].fails);
    return any;
}

// The excuse has no reading of the target to follow, so it follows those of the obligations.
static void add_first_readings(Strategy *strategy, uint32_t index) {
    Problem *problem = strategy->problem;
    Terms *terms = problem->world->terms;
    Term fails = strategy->fronts[index].open;
    if (index == problem->obligations.count && term_has_marks(terms, fails, MARK_SOURCE_READING))
        fails = term_and(terms, fails, any_obligation_fails(problem));
    TermMap readings = {0};
    add_likeliest(problem, term_not(terms, fails), index, MARK_SOURCE_READING, &readings);
    add_likeliest(problem, term_not(terms, strategy->fronts[index].open), index,
                  MARK_SOURCE_READING, &readings);
    strategy_add_readings(strategy, index, &readings);
    term_map_clear(&readings);
}

Strategy *strategy_new(Problem *problem, TermMap choices, uint32_t copy) {
    Terms *terms = problem->world->terms;
    uint32_t count = problem->obligations.count;
    add_likeliest(problem, term_not(terms, any_obligation_fails(problem)), count,
                  MARK_SOURCE_CHOICE, &choices);
    add_likeliest(problem, problem->excuse, count, MARK_SOURCE_CHOICE, &choices);
    Strategy *strategy = ARENA_NEW(terms->arena, Strategy);
    *strategy = (Strategy){problem,
                           choices,
                           ARENA_ARRAY(terms->arena, Front, count + 1),
                           copy,
                           {MARK_TARGET_READING, rename_reading, strategy, {0}}};
    TermRewriter substitution = {.marks = MARK_SOURCE_CHOICE, .done = term_map_copy(&choices)};
    for (uint32_t i = 0; i <= count; i++) {
        Term fails =
            i < count ? problem->obligations.items[i].fails : term_not(terms, problem->excuse);
        strategy->fronts[i] = (Front){term_rewrite(terms, &substitution, fails), TERM_TRUE};
        add_first_readings(strategy, i);
    }
    term_map_clear(&substitution.done);
    return strategy;
}

void strategy_free(Strategy *strategy) {
    term_map_clear(&strategy->choices);
    term_map_clear(&strategy->renaming.done);
}

Term strategy_fails(Strategy *strategy) {
    Terms *terms = strategy->problem->world->terms;
    uint32_t count = strategy->problem->obligations.count;
    Term any = TERM_FALSE;
    for (uint32_t i = 0; i < count; i++)
        any = term_or(terms, any, strategy->fronts[i].fails);
    return term_and(terms, strategy->fronts[count].fails, any);
}
