#include "checker/induction/claims.h"

#include "checker/induction/facts.h"
#include "checker/induction/memory_claims.h"
#include "checker/induction/recurrences.h"
#include "checker/induction/tied_lanes.h"
#include "checker/induction/variables.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/escape.h"

void claims_take(Claims *claims, Stop *stop, uint32_t first, Claim description) {
    Problem *problem = claims->problem;
    description.point = description.point ? description.point : stop->point;
    Claim *claim = first < problem->obligations.count
                       ? arena_copy(claims->product->arena, &description, sizeof description)
                       : NULL;
    for (uint32_t i = first; i < problem->obligations.count; i++)
        LIST_PUSH(claims->product->arena, stop->duties,
                  ((Duty){claim, problem->obligations.items[i]}));
    problem->obligations.count = first;
}

void claims_forbid(Claims *claims, Stop *stop, Term condition, Claim description) {
    Problem *problem = claims->problem;
    uint32_t first = problem->obligations.count;
    problem_require(problem,
                    (Obligation){.reason = REASON_VALUE,
                                 .fails = term_and(claims->product->terms, stop->when, condition)});
    claims_take(claims, stop, first, description);
}

void claims_refine(Claims *claims, Stop *stop, bool is_pointer, Lane wider, Lane narrower,
                   Claim description) {
    Terms *terms = claims->product->terms;
    uint32_t first = claims->problem->obligations.count;
    Lane lanes[] = {wider, narrower};
    for (size_t i = 0; i < G_N_ELEMENTS(lanes); i++)
        lanes[i] =
            (Lane){term_concat(terms, is_pointer ? lanes[i].provenance : NO_TERM, lanes[i].bits),
                   lanes[i].poison, NO_TERM};
    problem_require_refinement(claims->problem, (Obligation){.reason = REASON_VALUE}, VIEW_NUMBER,
                               stop->when, lanes[0], lanes[1]);
    claims_take(claims, stop, first, description);
}

// An address that is carried round as a mere number could no longer let its block escape.
static void claim_no_hidden_address(Claims *claims, Stop *stop, Station *station,
                                    const Variable *variable) {
    Locals carried = addresses_in(station->encoder, variable->at[stop->occasion].bits),
           shown = addresses_in(station->encoder, variable->at[AT_SKIP].bits);
    for (uint32_t i = 0; i < carried.count; i++) {
        bool is_shown = false;
        for (uint32_t j = 0; j < shown.count; j++)
            is_shown |= shown.items[j] == carried.items[i];
        if (!is_shown)
            claims_forbid(
                claims, stop,
                term_not(claims->product->terms,
                         local_has_wholly_escaped(claims->product->terms,
                                                  station->visits[stop->occasion].state.memory,
                                                  carried.items[i])),
                (Claim){.kind = CLAIM_NEEDED});
    }
}

static void claim_provenance(Claims *claims, Stop *stop, Station *station,
                             const Variable *variable) {
    Terms *terms = claims->product->terms;
    Undef *undef = claims->product->world->undef;
    Lane lane = variable->at[stop->occasion];
    if (!variable->is_pointer && term_width(terms, lane.bits) != offset_width(station->encoder))
        return;
    Term actual =
        lane.provenance ? undef_settle(undef, lane.provenance) : provenance_of_integer(terms);
    Term unfit = term_ne(terms, actual, variable_fit_provenance(station, variable, actual));
    bool can_be_set = variable->varies && lane.poison != TERM_TRUE;
    claims_forbid(
        claims, stop,
        term_and_not(terms, unfit, can_be_set ? TERM_FALSE : undef_settle(undef, lane.poison)),
        (Claim){variable->looseness < LOOSEST_PROVENANCE ? CLAIM_GUESS : CLAIM_NEEDED,
                .guess = variable_provenance_guess(station, variable)});
    if (!station_is_source(station))
        claims_forbid(claims, stop, undef_taint(undef, lane.provenance),
                      (Claim){.kind = CLAIM_NEEDED});
}

static void claim_own_law(Claims *claims, Stop *stop, Station *station, const Variable *variable) {
    Terms *terms = claims->product->terms;
    Undef *undef = claims->product->world->undef;
    Lane lane = variable->at[stop->occasion], settled = undef_settle_lane(undef, lane);
    if (variable->law == LAW_CLOSED) {
        Term is_free =
            station_is_source(station) ? undef_is_anything(undef, lane.bits) : TERM_FALSE;
        Term differs = term_ne(terms, settled.bits,
                               point_value(stop->point, stop->occasion, variable->closed));
        claims_forbid(claims, stop,
                      term_and_not(terms, differs, term_or(terms, settled.poison, is_free)),
                      (Claim){CLAIM_GUESS, .guess = variable->guess});
    }
    if (variable->home > HOME_CELL)
        return;
    claim_provenance(claims, stop, station, variable);
    if (!station_is_source(station) && !variable->varies)
        claims_forbid(claims, stop,
                      term_or(terms, undef_taint(undef, lane.poison),
                              term_and_not(terms, undef_taint(undef, lane.bits), settled.poison)),
                      (Claim){CLAIM_GUESS, .guess = variable_steady_guess(station, variable)});
}

static void claim_variable(Claims *claims, Stop *stop, Station *station, const Variable *variable) {
    Lane lane = variable->at[stop->occasion];
    Claim description = {CLAIM_GUESS, .guess = variable->guess};
    if (variable->law == LAW_PAIRED) {
        description.kind = variable->is_ambiguous ? CLAIM_GUESS : CLAIM_PAIRING;
        claims_refine(claims, stop, variable->is_pointer, lane,
                      variable_of_partners(claims->product->terms, variable, stop->occasion),
                      description);
    } else if (variable->law == LAW_FIXED) {
        bool is_source = station_is_source(station);
        claims_refine(claims, stop, variable->is_pointer, is_source ? lane : variable->fixed,
                      is_source ? variable->fixed : lane, description);
    } else {
        claim_own_law(claims, stop, station, variable);
    }
    if (variable->law == LAW_PAIRED || variable->law == LAW_FIXED)
        claims_forbid(claims, stop, tied_lanes_come_loose(station, variable, stop->occasion),
                      description);
    claim_no_hidden_address(claims, stop, station, variable);
}

// The last of the points that lie on the way.
static uint32_t stage_after(const Product *product, uint64_t passed, uint32_t least) {
    for (uint32_t i = 0; i < product->points.count; i++)
        if (passed & product->points.items[i]->bit)
            least = MAX(least, product->points.items[i]->place);
    return least;
}

static Stop *add_stop(Claims *claims, Stop description) {
    Stop *stop = arena_copy(claims->product->arena, &description, sizeof description);
    LIST_PUSH(claims->product->arena, claims->stops, stop);
    return stop;
}

// Where the source has yet to leave a loop of its own, nothing is claimed of the target.
static Stop *begin_stop(Claims *claims, Point *point, Occasion occasion) {
    Product *product = claims->product;
    Terms *terms = product->terms;
    const Station *source = point->stations[SIDE_SOURCE], *target = point->stations[SIDE_TARGET];
    Stop *stop =
        add_stop(claims, (Stop){point,
                                occasion,
                                source ? source->stages[occasion] : MOST_POINTS,
                                occasion == AT_ENTRY ? term_not(terms, point->goes_on) : TERM_TRUE,
                                {0}});
    Term arrives = source ? visit_reached(terms, source->visits[occasion]) : TERM_FALSE;
    if (target) {
        Edge visit = target->visits[occasion];
        stop->stage = stage_after(product, visit.state.passed, stop->stage);
        if (source && occasion == AT_ENTRY && stop->stage >= point->place)
            claims_forbid(claims, stop, TERM_TRUE, (Claim){.kind = CLAIM_PACE});
        stop->when = term_and(
            terms, stop->when,
            term_and_not(terms, visit_reached(terms, visit), claims->problem->source->cut_off));
        claims_forbid(claims, stop, term_not(terms, arrives), (Claim){.kind = CLAIM_PACE});
    }
    stop->when = term_and(terms, stop->when, arrives);
    return stop;
}

static void claim_stop(Claims *claims, Stop *stop) {
    Point *point = stop->point;
    for (Side side = SIDE_TARGET + 1; side-- > SIDE_SOURCE;) {
        Station *station = point->stations[side];
        if (station && stop->occasion == AT_BACK)
            variables_come_back(station);
        for (uint32_t i = 0; station && i < station->variables.count; i++)
            claim_variable(claims, stop, station, station->variables.items[i]);
        if (station)
            memory_claims_add(claims, stop, station);
    }
}

Term claim_holds(const Claim *fact, Occasion occasion) {
    Point *point = fact->point;
    Term holds = point_value(point, occasion, fact->raw);
    if (!fact->is_weak || occasion == AT_BACK)
        return holds;
    const Station *source = point->stations[SIDE_SOURCE];
    return occasion == AT_ENTRY ? TERM_TRUE
                                : term_implies(source->product->terms, point->later, holds);
}

Term claims_excuse(const Claims *claims) {
    const Product *product = claims->product;
    Terms *terms = product->terms;
    Term excuse = TERM_FALSE;
    for (uint32_t i = 0; i < product->passed.count; i++) {
        const Point *point = product->passed.items[i];
        const Station *source = point->stations[SIDE_SOURCE];
        Term goes_on = visit_reached(terms, source->visits[AT_SKIP]);
        excuse =
            term_or(terms, excuse,
                    term_and_not(terms, goes_on, visit_reached(terms, source->visits[AT_ENTRY])));
        for (uint32_t j = 0; j < claims->facts.count; j++)
            if (claims->facts.items[j]->point == point && !claims->facts.items[j]->has_failed)
                excuse = term_or(
                    terms, excuse,
                    term_and_not(terms, goes_on, claim_holds(claims->facts.items[j], AT_SKIP)));
    }
    return excuse;
}

static bool must_return(const Station *station) {
    return attribute_find(&station->encoder->function->attributes.function, ATTR_WILLRETURN);
}

bool claims_need_measure(const Point *point) {
    const Station *source = point->stations[SIDE_SOURCE], *target = point->stations[SIDE_TARGET];
    if (!visit_happens((target ? target : source)->visits[AT_BACK]))
        return false;
    if (!target)
        return !station_must_progress(source);
    return (station_must_progress(target) && !station_must_progress(source)) ||
           (must_return(target) && !must_return(source));
}

static void add_facts(Claims *claims, Point *point, bool comes_back) {
    Arena *arena = claims->product->arena;
    TermList facts = facts_suggest(point);
    for (uint32_t i = 0; claims->product->plan->uses_facts && i < facts.count; i++)
        LIST_PUSH(
            arena, claims->facts,
            arena_copy(arena, &(Claim){CLAIM_FACT, point, .raw = facts.items[i]}, sizeof(Claim)));
    TermList measures =
        comes_back && claims_need_measure(point) ? facts_suggest_measures(point) : (TermList){0};
    for (uint32_t i = 0; i < measures.count; i++)
        LIST_PUSH(arena, claims->measures,
                  arena_copy(arena, &(Claim){CLAIM_MEASURE, point, .raw = measures.items[i]},
                             sizeof(Claim)));
}

// Within a stage: the ends of inner laps, of outer ones, dead ends, and then the next point.
static uint32_t time_of(const Stop *stop) {
    uint32_t within = !stop->point                ? MOST_POINTS + 1
                      : stop->occasion == AT_BACK ? MOST_POINTS - stop->point->place
                                                  : MOST_POINTS + 2;
    return stop->point && !stop->point->place ? 0 : (stop->stage + 1) * 2 * MOST_POINTS + within;
}

static int by_time(const void *a, const void *b, void *unused) {
    (void)unused;
    uint32_t x = time_of(*(Stop *const *)a), y = time_of(*(Stop *const *)b);
    return (x > y) - (x < y);
}

Claims *claims_new(Product *product, Problem *problem) {
    Claims *claims = ARENA_NEW(product->arena, Claims);
    *claims = (Claims){.product = product, .problem = problem};
    for (uint32_t i = 0; i < product->points.count; i++) {
        Point *point = product->points.items[i];
        bool comes_back = false;
        for (Occasion occasion = AT_ENTRY; occasion <= (point->place ? AT_BACK : AT_ENTRY);
             occasion += 2) {
            Stop *stop = begin_stop(claims, point, occasion);
            comes_back = stop->when != TERM_FALSE;
            if (comes_back)
                claim_stop(claims, stop);
        }
        if (point->place)
            add_facts(claims, point, comes_back);
    }
    memory_claims_complete(claims);
    for (uint32_t i = 0; i < product->dead_ends.count; i++) {
        const DeadEnd *end = &product->dead_ends.items[i];
        Stop *stop = add_stop(claims, (Stop){.stage = end->stage, .when = end->reached});
        claims_forbid(claims, stop,
                      end->ending ? TERM_TRUE : term_not(product->terms, problem->source->cut_off),
                      (Claim){end->ending ? CLAIM_ENDING : CLAIM_NEEDED, (Point *)end->after,
                              .ending = end->ending});
    }
    g_qsort_with_data(claims->stops.items, (int)claims->stops.count, sizeof(Stop *), by_time, NULL);
    if (product->points.count)
        problem_require(problem, (Obligation){.reason = REASON_UB,
                                              .fails = aliasing_outdoes(problem->source->encoder,
                                                                        problem->target->encoder)});
    problem_sum_up(problem);
    return claims;
}
