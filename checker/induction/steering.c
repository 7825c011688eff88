#include "checker/induction/steering.h"

#include "checker/induction/partners.h"
#include "checker/induction/point.h"
#include "checker/induction/trial.h"

enum {
    MOST_CERTAIN_LAPS = 160,
    FEW_LAPS = 2,
    MANY_LAPS = 9
};

// How the source gets out of a loop in which the target is not.
typedef enum {
    ENDING_AT_ONCE,
    ENDING_SOON,
    ENDING_LATER,
    ENDING_ALONE, // a point of its own
} Ending;

static void add_dead_end(Product *product, Edge visit, uint32_t *ending, const Point *after) {
    if (!visit_happens(visit))
        return;
    DeadEnd end = {.reached = visit_reached(product->terms, visit), .after = after};
    end.stage = ending ? product->passed.count : MOST_POINTS;
    end.ending = ending;
    LIST_PUSH(product->arena, product->dead_ends, end);
}

static void follow_target(Product *product, Run *run, const Loop *loop) {
    const Gate *gate = gate_new(run->encoder, loop, loop->head);
    Edge visit = laps_enter(run, gate);
    if (!visit_happens(visit))
        return;
    const char *name = arena_printf(product->arena, "target%u", loop->head->index);
    Station *station = station_new(product, run->encoder, gate, name, visit);
    Point *point = point_survey(station) ? point_new(product, name) : NULL;
    if (point)
        point_pass(run, point, station, TERM_TRUE);
    else if (!product->failure)
        add_dead_end(product, laps_run(run, gate, visit), NULL, NULL);
}

static const Block *head_of(const Point *point) {
    return point->stations[SIDE_TARGET]->gate->block;
}

// The target's next point that stands for the loop, here.
static Point *next_partner(Product *product, const Loop *loop) {
    for (uint32_t i = 0; !product->is_alone && i < product->points.count; i++) {
        Point *point = product->points.items[i];
        const Match *match =
            point->stations[SIDE_TARGET] ? plan_match(product->plan, head_of(point)) : NULL;
        if (match && !point->place && !point->is_given_up && point->parent == product->around &&
            match->head == loop->head)
            return point;
    }
    return NULL;
}

static bool has_partner_inside(Product *product, const Schedule *schedule, const Loop *loop) {
    for (uint32_t i = 0; i < product->points.count; i++) {
        const Point *point = product->points.items[i];
        const Match *match =
            point->stations[SIDE_TARGET] ? plan_match(product->plan, head_of(point)) : NULL;
        if (match && !point->place && point->parent == product->around &&
            loop_contains(schedule, loop, match->head))
            return true;
    }
    return false;
}

// Null if the lap never comes round.
static Station *surveyed(Product *product, Run *run, const Gate *gate, const char *name,
                         Edge visit) {
    Station *station = station_new(product, run->encoder, gate, name, visit);
    return visit_happens(visit) && point_survey(station) ? station : NULL;
}

// The source's visits at which the target is in no loop that stands for this one.
typedef struct {
    Edge rest; // it may yet come to one
    Edge left; // it has left for good
    uint32_t longest_stride;
    const Point *last;
} Leftovers;

static bool ends_only_at_head(const Schedule *schedule, const Loop *loop) {
    for (uint32_t i = 1; i < loop->members.count; i++) {
        const Instruction *branch = block_terminator(loop->members.items[i]);
        for (uint32_t j = 0; j < branch->block_count; j++)
            if (!loop_contains(schedule, loop, branch->blocks[j]))
                return false;
    }
    // A head that leaves and also comes round at once holds the whole lap.
    const Instruction *test = block_terminator(loop->head);
    for (uint32_t i = 0; i < test->block_count; i++)
        if (test->blocks[i] == loop->head)
            return false;
    return true;
}

static void go_with(Product *product, Run *run, const Gate *gate, Point *point, Leftovers *over) {
    Terms *terms = product->terms;
    Station *target = point->stations[SIDE_TARGET];
    const char *name = arena_printf(product->arena, "source%u", head_of(point)->index);
    Term comes = target->visits[AT_ENTRY].state.guard->path;
    Station *station = station_new(product, run->encoder, gate, name, over->rest);
    station->point = point;
    point->is_given_up = true;
    if (!visit_happens(over->rest) || !point_survey(station))
        return;
    Paces paces = partners_paces(station, target);
    plan_match(product->plan, head_of(point))->pace_count = paces.count;
    Pace pace = paces.items[MIN(plan_pace(product->plan, head_of(point)), paces.count - 1)];
    for (uint32_t lap = 0; lap < pace.lead; lap++)
        over->rest = laps_run(run, gate, over->rest);
    if (pace.lead) {
        station = station_new(product, run->encoder, gate, name, over->rest);
        station->point = point;
        if (!visit_happens(over->rest) || !point_survey(station))
            return;
    }
    station->visits[AT_ENTRY] = visit_narrowed(terms, over->rest, comes);
    if (!visit_happens(station->visits[AT_ENTRY]))
        return;
    station->lead = pace.lead;
    station->stride = pace.stride;
    over->rest = visit_narrowed(terms, over->rest, term_not(terms, comes));
    over->longest_stride = MAX(over->longest_stride, pace.stride);
    over->last = point;
    const Point *next = next_partner(product, gate->loop);
    const State *onward = next ? &next->stations[SIDE_TARGET]->visits[AT_ENTRY].state : NULL;
    bool is_followed = onward && onward->passed & point->bit;
    // A target that tests before each lap goes on to its next loop without one.
    Term moves_on = is_followed && ends_only_at_head(target->encoder->schedule, target->gate->loop)
                        ? onward->guard->path
                        : TERM_FALSE;
    Edge back = point_pass(run, point, station, term_not(terms, moves_on));
    if (visit_happens(target->visits[AT_BACK]))
        back =
            visit_narrowed(terms, back, term_not(terms, target->visits[AT_BACK].state.guard->path));
    Edge *into = is_followed ? &over->rest : &over->left;
    *into = visits_merge(run->encoder, gate, *into, back);
    if (moves_on != TERM_FALSE)
        *into = visits_merge(run->encoder, gate, *into,
                             visit_narrowed(terms, station->visits[AT_SKIP], moves_on));
}

static Edge unroll(Run *run, const Gate *gate, Edge visit, uint32_t laps) {
    for (uint32_t certain = MOST_CERTAIN_LAPS; laps && visit_happens(visit);) {
        Term before = visit.state.guard->path;
        visit = laps_run(run, gate, visit);
        --*(certain && visit_happens(visit) && visit.state.guard->path == before ? &certain
                                                                                 : &laps);
    }
    return visit;
}

static bool writes_for_others(const Station *station) {
    for (uint32_t i = 0; i < station->regions.count; i++) {
        const Region *region = station->regions.items[i];
        if (region->writes.count &&
            (!region->local || region->local->exposure || region->local->kind == LOCAL_NOALIAS))
            return true;
    }
    return false;
}

static void run_alone(Product *product, Run *run, Station *station, uint32_t *ending) {
    Point *point = point_new(product, station->name);
    if (!point)
        return;
    point->ending = ending;
    Behaviour *behaviour = run->encoder->behaviour;
    Term waits = visit_reached(product->terms, point_pass(run, point, station, TERM_TRUE));
    behaviour->cut_off = term_or(product->terms, behaviour->cut_off, waits);
    product->first_free_choice = behaviour->choices.count;
}

static void end_loop(Product *product, Run *run, const Gate *gate, Edge visit,
                     const Leftovers *over) {
    static const Ending AFTER_PARTNER[ENDING_COUNT] = {ENDING_AT_ONCE, ENDING_SOON, ENDING_ALONE,
                                                       ENDING_LATER},
                        UNSEEN[ENDING_COUNT] = {ENDING_ALONE, ENDING_SOON, ENDING_LATER,
                                                ENDING_LATER},
                        SEEN[ENDING_COUNT] = {ENDING_SOON, ENDING_ALONE, ENDING_LATER,
                                              ENDING_LATER};
    uint32_t *tried = plan_ending(product->plan, gate->loop->head, over->last);
    if (over->last && AFTER_PARTNER[*tried] == ENDING_AT_ONCE) {
        add_dead_end(product, visit, tried, over->last);
        return;
    }
    const char *name =
        arena_printf(product->arena, "alone%u.%u", gate->block->index, product->points.count);
    Station *station = surveyed(product, run, gate, name, visit);
    bool can_be_alone = station && !station->has_events &&
                        !has_partner_inside(product, run->encoder->schedule, gate->loop);
    Ending ending = (over->last                                    ? AFTER_PARTNER
                     : can_be_alone && !writes_for_others(station) ? UNSEEN
                                                                   : SEEN)[*tried];
    if (ending == ENDING_ALONE && can_be_alone) {
        run_alone(product, run, station, tried);
        return;
    }
    uint32_t laps = ending == ENDING_SOON ? MAX(over->longest_stride, FEW_LAPS) : MANY_LAPS;
    if (!over->last && !*tried && !can_be_alone)
        laps = 1;
    add_dead_end(product, unroll(run, gate, visit, laps), tried, over->last);
}

static void follow_source(Product *product, Run *run, const Loop *loop) {
    Point *point = next_partner(product, loop);
    const Gate *gate = gate_new(
        run->encoder, loop, point ? plan_match(product->plan, head_of(point))->gate : loop->head);
    Leftovers over = {.rest = laps_enter(run, gate)};
    for (; point && !product->failure; point = next_partner(product, loop))
        go_with(product, run, gate, point, &over);
    Edge visit = visits_merge(run->encoder, gate, over.rest, over.left);
    if (visit_happens(visit) && !product->failure)
        end_loop(product, run, gate, visit, &over);
}

void steering_follow(void *context, Run *run, const Loop *loop) {
    Product *product = context;
    Encoder *encoder = run->encoder;
    if (loop->irreducible) {
        product_fail(product, "a loop has several entries");
    } else if (product->manner == MANNER_TRIAL) {
        trial_pass_loop(run, gate_new(encoder, loop, loop->head));
    } else if (product->manner == MANNER_AHEAD) {
        const Gate *gate = gate_new(encoder, loop, loop->head);
        laps_run(run, gate, laps_enter(run, gate));
    } else if (run->arriving[loop->head->index].count) {
        (encoder->options.side == SIDE_TARGET ? follow_target : follow_source)(product, run, loop);
    }
    encoder->behaviour->too_large |= product->failure != NULL;
}
