#include "checker/refine/problem.h"

#include "checker/refine/observations.h"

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

// In a replay, a doubtful failure may be the cause of all the others, so it excuses them.
void problem_require(Problem *problem, Obligation obligation) {
    Terms *terms = problem->world->terms;
    obligation.fails = problem_lower(problem, SIDE_TARGET, obligation.fails);
    if (obligation.fails == TERM_FALSE)
        return;
    if (obligation.doubt) {
        problem->doubtful = term_or(terms, problem->doubtful, obligation.fails);
        LIST_PUSH(terms->arena, problem->doubts, obligation);
    }
    if (!obligation.doubt || !problem->world->oracle)
        LIST_PUSH(terms->arena, problem->obligations, obligation);
}

static bool are_identical(ViewKind kind, Lane a, Lane b) {
    return a.bits == b.bits && a.poison == b.poison &&
           (kind == VIEW_NUMBER || a.provenance == b.provenance);
}

void problem_require_refinement(Problem *problem, Obligation about, ViewKind kind, Term when,
                                Lane source, Lane target) {
    Terms *terms = problem->world->terms;
    if (when == TERM_FALSE || are_identical(kind, source, target))
        return;
    about.source = undef_read_alone(problem->world->undef, source);
    about.target = undef_read_alone(problem->world->undef, target);
    if (are_identical(kind, about.source, about.target))
        return;
    Lane s = lane_rewrite(terms, &problem->lowering[SIDE_SOURCE],
                          view_of(problem->source->encoder, kind, about.source));
    Lane t = lane_rewrite(terms, &problem->lowering[SIDE_TARGET],
                          view_of(problem->target->encoder, kind, about.target));
    Term differs = term_or(terms, t.poison, term_not(terms, view_stands_for(terms, kind, s, t)));
    about.fails = term_and(terms, when, term_and_not(terms, differs, s.poison));
    problem->compares_provenance |=
        kind == VIEW_BYTES && about.fails != TERM_FALSE && s.provenance != t.provenance;
    problem_require(problem, about);
}

static Term any_hazard(Problem *problem) {
    Terms *terms = problem->world->terms;
    Term any = TERM_FALSE;
    for (uint32_t i = 0; i < problem->source->hazards.count; i++)
        any = term_or(terms, any,
                      term_and(terms, problem->source->legal,
                               problem_lower(problem, SIDE_SOURCE,
                                             problem->source->hazards.items[i].condition)));
    if (problem->compares_provenance)
        any = term_or(terms, any, term_not(terms, problem->world->probe_facts));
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
                                  .doubt = hazard->doubt,
                                  .hazard = hazard});
    }
    term_map_clear(&covered);
}

// A source that picks an illegal address meets no obligation.
static void require_legal_placement(Problem *problem) {
    Terms *terms = problem->world->terms;
    Term illegal = term_not(terms, problem->source->legal);
    if (!problem->world->oracle)
        problem_require(problem, (Obligation){.reason = REASON_MEMORY, .fails = illegal});
    else if (problem->obligations.count)
        problem->obligations.items[0].fails =
            term_or(terms, problem->obligations.items[0].fails, illegal);
}

void problem_sum_up(Problem *problem) {
    Terms *terms = problem->world->terms;
    problem->undefined = any_hazard(problem);
    problem->cut_off = term_or(terms, problem->source->cut_off, problem->target->cut_off);
    problem->excuse =
        term_or(terms, problem->undefined, behaviour_is_unfinished(terms, problem->source));
    if (problem->world->oracle)
        problem->excuse = term_or(terms, problem->excuse, problem->doubtful);
}

Problem *problem_new(World *world, const Behaviour *source, const Behaviour *target) {
    Terms *terms = world->terms;
    Problem *problem = ARENA_NEW(terms->arena, Problem);
    *problem =
        (Problem){.world = world, .source = source, .target = target, .doubtful = TERM_FALSE};
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        Lowering *lowering = arena_copy(terms->arena, &(Lowering){problem, side}, sizeof(Lowering));
        problem->lowering[side] = (TermRewriter){MARK_BOUND_READING, lower_one, lowering, {0}};
    }
    require_no_new_hazard(problem);
    require_same_calls(problem);
    require_same_ending(problem);
    require_nothing_unseen(problem);
    require_legal_placement(problem);
    problem_sum_up(problem);
    return problem;
}

void problem_free(Problem *problem) {
    term_map_clear(&problem->lowering[SIDE_SOURCE].done);
    term_map_clear(&problem->lowering[SIDE_TARGET].done);
    term_map_clear(&problem->reading_of);
}
