#include "checker/induction/point.h"

#include "checker/induction/partners.h"
#include "checker/induction/recurrences.h"
#include "checker/induction/regions.h"
#include "checker/induction/trial.h"
#include "checker/induction/variables.h"
#include "semantics/control/aside.h"
#include "semantics/memory/aliasing.h"

Point *point_new(Product *product, const char *name) {
    Terms *terms = product->terms;
    if (product->points.count == MOST_POINTS) {
        product_fail(product, "there are too many loops");
        return NULL;
    }
    Point *point = ARENA_NEW(product->arena, Point);
    *point = (Point){.bit = (uint64_t)1 << product->points.count,
                     .name = name,
                     .parent = product->around,
                     .goes_on = term_variable(terms, 1, MARK_INPUT, "%s.goes_on", name),
                     .count = term_variable(terms, COUNT_BITS, MARK_INPUT, "%s.count", name),
                     .later = term_variable(terms, 1, MARK_INPUT, "%s.later", name)};
    LIST_PUSH(product->arena, product->points, point);
    return point;
}

bool point_survey(Station *station) {
    if (!trial_run(station))
        return false;
    variables_resolve_cells(station);
    recurrences_find(station);
    return true;
}

// What a pass has hoisted is excused by the lap that the source is about to run.
static void look_ahead(Station *station, Edge visit) {
    Encoder *encoder = station->encoder;
    if (!visit_happens(visit))
        return;
    Aside aside = aside_begin(encoder);
    station->product->manner = MANNER_AHEAD;
    laps_run_alone(encoder, station->gate, visit);
    station->product->manner = MANNER_REAL;
    aside_keep_excuses(encoder, &aside);
}

// Calls are named by their numbers, which only have to differ along a run.
static void renumber_calls(Station *station) {
    Product *product = station->product;
    Encoder *encoder = station->encoder;
    Term hidden = memory_counter(encoder, encoder->state.memory, COUNTER_HIDDEN_WRITES),
         first = term_unsigned(product->terms, CALL_COUNTER_BITS,
                               (uint64_t)product->points.count * CALLS_BETWEEN_POINTS);
    Memory *memory = memory_edit(encoder);
    memory->counters.count = 0;
    for (uint32_t i = 0; i < product->counter_count; i++)
        LIST_PUSH(product->arena, memory->counters,
                  i == COUNTER_HIDDEN_WRITES && !station->writes_hidden ? hidden : first);
}

// That the source is here whenever the target is must be claimed, so from here on it may go by the
// target's path. Equal code then gives equal terms again.
static void enter_skip(Station *station) {
    Encoder *encoder = station->encoder;
    const Station *partner = station_partner(station);
    memory_snapshot(encoder);
    encoder->state = station->visits[AT_ENTRY].state;
    encoder->state.passed |= station->point->bit;
    if (!partner) {
        encoder->state.guard =
            guard_narrow(encoder->terms, encoder->state.guard, station->point->goes_on);
        if (!station_is_source(station))
            renumber_calls(station);
        return;
    }
    State lead = partner->visits[AT_SKIP].state;
    encoder->state.guard = lead.guard;
    Memory *memory = memory_edit(encoder);
    memory->running = lead.memory->running;
    memory->counters.count = 0;
    for (uint32_t i = 0; i < lead.memory->counters.count; i++)
        LIST_PUSH(encoder->arena, memory->counters, lead.memory->counters.items[i]);
}

static void log_skip(Station *station) {
    const Station *partner = station_partner(station);
    station->shares_footprint =
        partner && !plan_refuses(station->product->plan, station_guess(station, "writes", "alike"));
    station->writes |= station->shares_footprint && partner->writes;
    if (station->writes)
        aliasing_log_skip(station->encoder,
                          (station->shares_footprint && partner->writes ? partner : station)->name);
    aliasing_skip_scopes(station->encoder, station->scopes);
    station->first_access = station->encoder->accesses.count;
}

static Edge skip_laps(Station *station) {
    Edge visit = {0};
    enter_skip(station);
    variables_skip(station, &visit);
    regions_skip(station);
    log_skip(station);
    memory_snapshot(station->encoder);
    visit.state = station->encoder->state;
    return visit;
}

// What the encoder knows of all earlier instructions must already cover the skipped laps.
static void review_lap(Station *station, const Encoder *before, uint32_t locals) {
    Product *product = station->product;
    Encoder *encoder = station->encoder;
    const Memory *first = station->visits[AT_SKIP].state.memory,
                 *last = station->visits[AT_BACK].state.memory;
    regions_review(station);
    bool writes = false;
    for (uint32_t i = 0; i < station->regions.count; i++)
        writes |= regions_writes(station->regions.items[i], last).count;
    bool is_alone = !station->point->stations[SIDE_TARGET];
    uint32_t counter = is_alone ? COUNTER_EVENTS : COUNTER_HIDDEN_WRITES;
    bool counts = (is_alone || (!station_is_source(station) && !station->writes_hidden)) &&
                  memory_counter(encoder, first, counter) != memory_counter(encoder, last, counter);
    if (encoder->behaviour->locals.count != locals || encoder->exposures != before->exposures ||
        encoder->lent_tags.count != before->lent_tags.count || counts ||
        (writes && !station->writes) ||
        (!station->scopes.count && encoder->declared_scopes.count != before->declared_scopes.count))
        product_fail(product, "a lap does more than its trial showed");
}

static void choose_laws(Station *station) {
    regions_choose(station);
    recurrences_find(station);
    if (station_partner(station))
        partners_choose(station, station_partner(station));
}

Edge point_pass(Run *run, Point *point, Station *station, Term runs_lap) {
    Product *product = station->product;
    Encoder *encoder = station->encoder;
    bool is_source = station_is_source(station);
    station->point = point;
    point->stations[encoder->options.side] = station;
    const Station *partner = station_partner(station);
    if (is_source) {
        station->stages[AT_ENTRY] = product->passed.count;
        LIST_PUSH(product->arena, product->passed, point);
        point->place = product->passed.count;
        look_ahead(station, station->visits[AT_ENTRY]);
    }
    choose_laws(station);
    Edge visit = station->visits[AT_SKIP] = skip_laps(station);
    if (runs_lap != TERM_TRUE)
        visit = visit_narrowed(product->terms, visit, runs_lap);

    const Encoder before = *encoder;
    const Point *around = product->around;
    bool was_alone = product->is_alone;
    uint32_t locals = encoder->behaviour->locals.count;
    product->around = point;
    product->is_alone |= is_source && !partner;
    for (uint32_t lap = 0; lap < station->stride; lap++)
        visit = laps_run(run, station->gate, visit);
    product->around = around;
    product->is_alone = was_alone;

    station->visits[AT_BACK] = visit;
    station->stages[AT_BACK] = product->passed.count;

    if (!visit_happens(visit))
        return visit;
    review_lap(station, &before, locals);
    if (partner && visit_happens(partner->visits[AT_BACK]))
        look_ahead(station, visit_narrowed(product->terms, visit,
                                           partner->visits[AT_BACK].state.guard->path));
    else if (is_source && !partner)
        look_ahead(station, visit);
    return visit;
}
