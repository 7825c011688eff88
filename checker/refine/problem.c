#include "checker/refine/problem.h"

typedef struct {
    Problem *problem;
    Side side;
} Lowering;

Term problem_reading_variable(Problem *problem, Side side, Term reading) {
    Terms *terms = problem->world->terms;
    bool is_source = side == SIDE_SOURCE;
    Term variable = term_variable(terms, term_width(terms, reading),
                                  is_source ? MARK_SOURCE_READING : MARK_TARGET_READING,
                                  "%s.reading.%u", is_source ? "source" : "target", reading);
    term_map_put(&problem->reading_of, variable, reading);
    Term fallback = term_operand(terms, reading, 1);
    if (term_op(terms, fallback) == TERM_VARIABLE)
        world_set_hint(problem->world, variable, world_hint(problem->world, fallback));
    return variable;
}

static Term lower_one(void *context, Term original, TermShape shape) {
    const Lowering *lowering = context;
    Terms *terms = lowering->problem->world->terms;
    if (shape.op != TERM_READING)
        return term_make(terms, shape);
    return term_ite(terms, shape.operands[0],
                    problem_reading_variable(lowering->problem, lowering->side, original),
                    shape.operands[1]);
}

Term problem_lower(Problem *problem, Side side, Term term) {
    return term ? term_rewrite(problem->world->terms, &problem->lowering[side], term) : NO_TERM;
}

static Lane lower_lane(Problem *problem, Side side, Lane lane) {
    return (Lane){problem_lower(problem, side, lane.bits),
                  problem_lower(problem, side, lane.poison),
                  problem_lower(problem, side, lane.provenance)};
}

void problem_require(Problem *problem, Obligation obligation) {
    if (obligation.fails != TERM_FALSE)
        LIST_PUSH(problem->world->terms->arena, problem->obligations, obligation);
}

void problem_require_refinement(Problem *problem, Reason reason, Term when, Lane source,
                                Lane target) {
    Terms *terms = problem->world->terms;
    if (when == TERM_FALSE)
        return;
    source = undef_read_alone(problem->world->undef, source);
    target = undef_read_alone(problem->world->undef, target);
    if (source.bits == target.bits && source.poison == target.poison &&
        source.provenance == target.provenance)
        return;
    Lane s = lower_lane(problem, SIDE_SOURCE, source), t = lower_lane(problem, SIDE_TARGET, target);
    Term differs = term_or(terms, t.poison, term_ne(terms, s.bits, t.bits));
    Term fails = term_and(terms, when, term_and_not(terms, differs, s.poison));
    problem_require(problem, (Obligation){reason, fails, NULL, source, target});
}

static Term any_hazard(Problem *problem) {
    Terms *terms = problem->world->terms;
    Term any = TERM_FALSE;
    for (uint32_t i = 0; i < problem->source->hazards.count; i++)
        any = term_or(
            terms, any,
            problem_lower(problem, SIDE_SOURCE, problem->source->hazards.items[i].condition));
    for (uint32_t i = 0; i < problem->world->facts.count; i++)
        any = term_or(terms, any, term_not(terms, problem->world->facts.items[i]));
    return any;
}

// A hazard that the source has too is its own excuse.
static void require_no_new_hazard(Problem *problem) {
    TermMap covered = {0};
    for (uint32_t i = 0; i < problem->source->hazards.count; i++)
        term_map_put(&covered, problem->source->hazards.items[i].condition, TERM_TRUE);
    for (uint32_t i = 0; i < problem->target->hazards.count; i++) {
        const Hazard *hazard = &problem->target->hazards.items[i];
        if (term_map_get(&covered, hazard->condition))
            continue;
        term_map_put(&covered, hazard->condition, TERM_TRUE);
        problem_require(
            problem, (Obligation){.reason = REASON_UB,
                                  .fails = problem_lower(problem, SIDE_TARGET, hazard->condition),
                                  .hazard = hazard});
    }
    term_map_clear(&covered);
}

static void require_same_ending(Problem *problem) {
    Terms *terms = problem->world->terms;
    const Behaviour *source = problem->source, *target = problem->target;
    Term both_return = term_and(terms, source->returns, target->returns);
    for (uint32_t i = 0; i < source->result.count; i++)
        problem_require_refinement(problem, REASON_VALUE, both_return, source->result.items[i],
                                   target->result.items[i]);
}

Problem *problem_new(World *world, const Behaviour *source, const Behaviour *target) {
    Terms *terms = world->terms;
    Problem *problem = ARENA_NEW(terms->arena, Problem);
    *problem = (Problem){.world = world, .source = source, .target = target};
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        Lowering *lowering = arena_copy(terms->arena, &(Lowering){problem, side}, sizeof(Lowering));
        problem->lowering[side] = (TermRewriter){MARK_BOUND_READING, lower_one, lowering, {0}};
    }
    require_no_new_hazard(problem);
    require_same_ending(problem);
    problem->undefined = any_hazard(problem);
    problem->cut_off = term_or(terms, source->cut_off, target->cut_off);
    problem->excuse = term_or(terms, problem->undefined, source->cut_off);
    return problem;
}

void problem_free(Problem *problem) {
    term_map_clear(&problem->lowering[SIDE_SOURCE].done);
    term_map_clear(&problem->lowering[SIDE_TARGET].done);
    term_map_clear(&problem->reading_of);
}
