#include "checker/induction/stages.h"

#include "checker/refine/game.h"

typedef struct {
    Weeder *weeder;
    Product *product;
    Terms *terms;
    LIST(Duty) duties; // an obligation of refinement has no claim
    Term *before;      // what each was in the previous stage
    Term undefined, excuse;
} Stages;

typedef struct {
    Terms *terms;
    TermMap free; // the choices that the source makes in this stretch
} Fixer;

// Any other choice is made already, and might have been anything.
static Term fix_choice(void *context, Term original, TermShape shape) {
    const Fixer *fixer = context;
    if (shape.op != TERM_VARIABLE || !term_has_marks(fixer->terms, original, MARK_SOURCE_CHOICE) ||
        term_map_get(&fixer->free, original))
        return term_make(fixer->terms, shape);
    return term_variable(fixer->terms, shape.width, MARK_INPUT, "chosen.%u", original);
}

static TermMap free_choices(const Product *product, const Point *start) {
    const Behaviour *source = product->sides[SIDE_SOURCE];
    TermMap free = {0};
    for (uint32_t i = product->first_free_choice; i < source->choices.count; i++)
        if (!start || source->choices.items[i].passed & start->bit)
            term_map_put(&free, source->choices.items[i].variable, TERM_TRUE);
    return free;
}

static TermRewriter stage_from(const Stages *stages, const Point *start) {
    const Claims *claims = stages->weeder->claims;
    TermRewriter stage = {.marks = MARK_INPUT};
    for (uint32_t i = 0; i < stages->product->points.count; i++) {
        const Point *point = stages->product->points.items[i];
        bool goes_on = !point->stations[SIDE_TARGET] ||
                       (start && point->place && point->place <= start->place);
        term_map_put(&stage.done, point->goes_on, term_bool(goes_on));
    }
    // A fact that settles a flag makes the terms of the two sides meet sooner.
    for (uint32_t i = 0; i < claims->facts.count; i++) {
        const Claim *fact = claims->facts.items[i];
        Term denied =
            fact->has_failed ? TERM_TRUE : term_not(stages->terms, claim_holds(fact, AT_SKIP));
        const Station *target = fact->point->stations[SIDE_TARGET];
        if (term_op(stages->terms, denied) == TERM_VARIABLE &&
            !station_is_fixed(fact->point->stations[SIDE_SOURCE], denied) &&
            (!target || denied >= target->first_term))
            term_map_put(&stage.done, denied, TERM_FALSE);
    }
    return stage;
}

static Lane hint_rewritten(Terms *terms, TermRewriter *stage, TermRewriter *fixing, Lane lane) {
    if (!lane.bits || lane_has_readings(terms, lane))
        return lane;
    return lane_rewrite(terms, fixing, lane_rewrite(terms, stage, lane));
}

// An obligation that is as in the stage before belongs to an earlier stretch.
static Claim **pose(Stages *stages, const Point *start) {
    Terms *terms = stages->terms;
    Problem *problem = stages->weeder->claims->problem;
    Fixer fixer = {terms, free_choices(stages->product, start)};
    TermRewriter stage = stage_from(stages, start),
                 fixing = {MARK_SOURCE_CHOICE, fix_choice, &fixer, {0}};
    Term taken =
        start ? term_rewrite(terms, &stage,
                             visit_reached(terms, start->stations[SIDE_TARGET]->visits[AT_SKIP]))
              : TERM_TRUE;
    Claim **claims = ARENA_ARRAY(terms->arena, Claim *, stages->duties.count);
    problem->obligations.count = 0;
    for (uint32_t i = 0; i < stages->duties.count; i++) {
        Obligation obligation = stages->duties.items[i].obligation;
        Term fails = term_rewrite(terms, &stage, obligation.fails);
        bool is_new = fails != stages->before[i];
        stages->before[i] = fails;
        obligation.fails = term_rewrite(terms, &fixing, fails);
        if (!is_new || term_and(terms, taken, obligation.fails) == TERM_FALSE)
            continue;
        obligation.source = hint_rewritten(terms, &stage, &fixing, obligation.source);
        obligation.target = hint_rewritten(terms, &stage, &fixing, obligation.target);
        claims[problem->obligations.count] = stages->duties.items[i].claim;
        LIST_PUSH(terms->arena, problem->obligations, obligation);
    }
    problem->undefined =
        term_rewrite(terms, &fixing, term_rewrite(terms, &stage, stages->undefined));
    problem->excuse =
        term_or(terms, term_not(terms, taken),
                term_rewrite(terms, &fixing, term_rewrite(terms, &stage, stages->excuse)));
    problem->doubtful = TERM_FALSE;
    term_map_clear(&stage.done);
    term_map_clear(&fixing.done);
    term_map_clear(&fixer.free);
    return claims;
}

static void play(Stages *stages, Point *start, StagesResult *result) {
    Weeder *weeder = stages->weeder;
    Problem *problem = weeder->claims->problem;
    Claim **claims = pose(stages, start);
    Game *game = game_new(problem, weeder->solver, weeder->work);
    GameResult end = game_play(game);
    result->holds = end.end == GAME_PROVED;
    result->point = start;
    if (!start && result->holds)
        result->is_vacuous =
            game_is_possible(game, TERM_TRUE, WORK_PER_SECOND / 50) == SOLVED_UNSAT;
    if (end.end == GAME_BROKEN) {
        Claim *claim = claims[end.culprit - problem->obligations.items];
        if (claim)
            LIST_PUSH(stages->terms->arena, weeder->failed, claim);
        if (start)
            weeding_suspect(weeder, start, end.input);
    }
    game_free(game);
}

StagesResult stages_prove(Weeder *weeder) {
    const Claims *claims = weeder->claims;
    Product *product = claims->product;
    Terms *terms = product->terms;
    Problem *problem = claims->problem;
    Stages stages = {weeder, product, terms, .undefined = problem->undefined,
                     .excuse = term_or(terms, problem->excuse, claims_excuse(claims))};
    for (uint32_t i = 0; i < claims->stops.count; i++) {
        const Stop *stop = claims->stops.items[i];
        for (uint32_t j = 0; j < stop->duties.count; j++)
            if (weeding_defers(terms, stop, &stop->duties.items[j]))
                LIST_PUSH(product->arena, stages.duties, stop->duties.items[j]);
    }
    for (uint32_t i = 0; i < problem->obligations.count; i++)
        LIST_PUSH(product->arena, stages.duties, ((Duty){NULL, problem->obligations.items[i]}));
    stages.before = ARENA_ARRAY(product->arena, Term, stages.duties.count);
    problem->world->preferred = TERM_TRUE;
    problem->world->blocks_read.count = 0;
    StagesResult result = {0};
    play(&stages, NULL, &result);
    for (uint32_t i = 0; result.holds && i < product->passed.count; i++)
        if (product->passed.items[i]->stations[SIDE_TARGET])
            play(&stages, product->passed.items[i], &result);
    return result;
}
