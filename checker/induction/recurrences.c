#include "checker/induction/recurrences.h"

enum {
    HIGHEST_ORDER = 12,
    NO_POLYNOMIAL = 1000
};

static uint32_t twos_in_factorial(uint32_t order) {
    return order - (uint32_t)__builtin_popcount(order);
}

bool recurrence_fits(uint32_t count_width, uint32_t order, uint32_t width) {
    return width + twos_in_factorial(order) <= count_width;
}

// The falling product is a multiple of order!, whose twos are shifted out and whose odd part has an
// inverse. Newton's step doubles the bits of that which are right.
Term recurrence_binomial(Terms *terms, Term count, uint32_t order, uint32_t width) {
    uint32_t twos = twos_in_factorial(order);
    Term wide = term_zext(terms, count, width + twos), product = term_like(terms, wide, 1);
    uint64_t odd = 1;
    for (uint32_t i = 0; i < order; i++) {
        product = term_mul(terms, product, term_sub(terms, wide, term_like(terms, wide, i)));
        odd *= (i + 1) >> __builtin_ctz(i + 1);
    }
    uint64_t inverse = odd;
    for (uint32_t right = 3; right < 64; right *= 2)
        inverse *= 2 - odd * inverse;
    return term_mul(terms, term_extract(terms, product, twos, width),
                    term_unsigned(terms, width, inverse));
}

static const Binomial *binomial_of(const Station *station, Term raw) {
    for (uint32_t i = 0; i < station->binomials.count; i++)
        if (station->binomials.items[i].raw == raw)
            return &station->binomials.items[i];
    return NULL;
}

bool recurrences_is_ghost(const Station *station, Term term) {
    return term == station->count || term == station->later || binomial_of(station, term);
}

// Each order is a ghost of its own that grows by the one below, so that a step is linear.
static Term raw_binomial(Station *station, uint32_t order, uint32_t width) {
    Terms *terms = station->product->terms;
    if (order == 1)
        return term_zext(terms, station->count, width);
    raw_binomial(station, order - 1, width);
    Term raw = term_variable(terms, width, MARK_INPUT, "raw.%u.choose.%u.%u", station->count, order,
                             width);
    if (!binomial_of(station, raw))
        LIST_PUSH(terms->arena, station->binomials, ((Binomial){order, raw}));
    return raw;
}

void recurrences_note_ghosts(Station *station) {
    Terms *terms = station->product->terms;
    Point *point = station->point;
    Term stride = term_unsigned(terms, COUNT_BITS, station->stride);
    Term count = term_mul(terms, point->count, stride);
    Term counts[] = {term_zero(terms, COUNT_BITS), count, term_add(terms, count, stride)},
         laters[] = {TERM_FALSE, point->later, TERM_TRUE};
    for (Occasion occasion = AT_ENTRY; occasion < OCCASIONS; occasion++) {
        point->valuations[occasion].marks = MARK_INPUT;
        term_map_put(&point->valuations[occasion].done, station->count, counts[occasion]);
        term_map_put(&point->valuations[occasion].done, station->later, laters[occasion]);
    }
    for (uint32_t i = 0; station->stride == 1 && i < station->binomials.count; i++) {
        Binomial binomial = station->binomials.items[i];
        uint32_t width = term_width(terms, binomial.raw);
        Term now = recurrence_fits(COUNT_BITS, binomial.order, width)
                       ? recurrence_binomial(terms, count, binomial.order, width)
                       : term_variable(terms, width, MARK_INPUT, "%s.choose.%u.%u", point->name,
                                       binomial.order, width);
        Term below = term_rewrite(terms, &point->valuations[AT_SKIP],
                                  raw_binomial(station, binomial.order - 1, width));
        term_map_put(&point->valuations[AT_ENTRY].done, binomial.raw, term_zero(terms, width));
        term_map_put(&point->valuations[AT_SKIP].done, binomial.raw, now);
        term_map_put(&point->valuations[AT_BACK].done, binomial.raw, term_add(terms, now, below));
    }
}

static Term substituted(Terms *terms, TermMap substitutions, Term term) {
    TermRewriter rewriter = {.marks = MARK_INPUT, .done = substitutions};
    term = term_rewrite(terms, &rewriter, term);
    term_map_clear(&rewriter.done);
    return term;
}

Term recurrences_close(Station *station, Term term) {
    Undef *undef = station->product->world->undef;
    TermMap forms = {0};
    for (uint32_t i = 0; i < station->variables.count; i++) {
        const Variable *variable = station->variables.items[i];
        if (variable->closed)
            term_map_put(&forms, variable->raw.bits, variable->closed);
        if (variable->law != LAW_FIXED)
            continue;
        Lane fixed = undef_settle_lane(undef, variable->fixed);
        term_map_put(&forms, variable->raw.bits, fixed.bits);
        if (variable->raw.poison != TERM_FALSE)
            term_map_put(&forms, variable->raw.poison, fixed.poison);
    }
    return substituted(station->product->terms, forms, undef_settle(undef, term));
}

static Term with_count(Station *station, Term term, Term count) {
    return station_substitute(station, term, station->count, count);
}

Term recurrences_shifted(Station *station, Term term, int64_t laps) {
    Terms *terms = station->product->terms;
    if (!station_is_fixed(station, with_count(station, term, term_zero(terms, COUNT_BITS))))
        return NO_TERM;
    return with_count(station, term,
                      term_add(terms, station->count, term_signed(terms, COUNT_BITS, laps)));
}

static Term on_lap(Station *station, Term term, uint32_t lap) {
    Terms *terms = station->product->terms;
    Term count = term_unsigned(terms, COUNT_BITS, lap);
    TermMap ghosts = {0};
    term_map_put(&ghosts, station->count, count);
    for (uint32_t i = 0; i < station->binomials.count; i++) {
        Binomial binomial = station->binomials.items[i];
        term_map_put(
            &ghosts, binomial.raw,
            recurrence_binomial(terms, count, binomial.order, term_width(terms, binomial.raw)));
    }
    return substituted(terms, ghosts, term);
}

static uint32_t degree_of_one(Station *station, const TermMap *degrees, Term term) {
    TermShape shape = term_shape(station->product->terms, term);
    if (station_is_fixed(station, term))
        return 0;
    if (shape.op == TERM_VARIABLE)
        return term == station->count       ? 1
               : binomial_of(station, term) ? binomial_of(station, term)->order
                                            : NO_POLYNOMIAL;
    uint32_t first = term_map_get(degrees, shape.operands[0]) - 1,
             second = shape.operands[1] ? term_map_get(degrees, shape.operands[1]) - 1 : 0;
    if (shape.op == TERM_ADD || shape.op == TERM_MUL)
        return MIN(shape.op == TERM_ADD ? MAX(first, second) : first + second, NO_POLYNOMIAL);
    bool is_linear = shape.op == TERM_NOT || (shape.op == TERM_EXTRACT && !shape.parameter) ||
                     (shape.op == TERM_CONCAT && !second);
    return is_linear ? first : NO_POLYNOMIAL;
}

// In the count of laps.
static uint32_t degree_of(Station *station, Term term) {
    uint32_t count;
    g_autofree Term *parts = term_collect(station->product->terms, &term, 1, 0, &count);
    TermMap degrees = {0};
    for (uint32_t i = 0; i < count; i++)
        term_map_put(&degrees, parts[i], degree_of_one(station, &degrees, parts[i]) + 1);
    uint32_t degree = term_map_get(&degrees, term) - 1;
    term_map_clear(&degrees);
    return degree;
}

// With an even coefficient the second order needs no division, and meets a product as a polynomial.
static Term summand(Station *station, Term coefficient, uint32_t order) {
    Terms *terms = station->product->terms;
    uint32_t width = term_width(terms, coefficient);
    if (order != 2 || !term_is_constant(terms, coefficient) ||
        term_bit(terms, coefficient, 0) != TERM_FALSE)
        return term_mul(terms, coefficient, raw_binomial(station, order, width));
    Term half = term_binary(terms, TERM_ASHR, coefficient, term_like(terms, coefficient, 1)),
         count = raw_binomial(station, 1, width);
    return term_mul(terms, half, term_sub(terms, term_mul(terms, count, count), count));
}

// The coefficients are the differences of the first few steps.
static void close_sum(Station *station, Variable *variable, Term entry, Term step,
                      uint32_t degree) {
    Terms *terms = station->product->terms;
    Term differences[HIGHEST_ORDER];
    for (uint32_t lap = 0; lap <= degree; lap++)
        differences[lap] = on_lap(station, step, lap);
    variable->closed = entry;
    LIST_PUSH(terms->arena, variable->coefficients, entry);
    for (uint32_t order = 1; order <= degree + 1; order++) {
        LIST_PUSH(terms->arena, variable->coefficients, differences[0]);
        variable->closed =
            term_add(terms, variable->closed, summand(station, differences[0], order));
        for (uint32_t lap = 0; lap + order <= degree; lap++)
            differences[lap] = term_sub(terms, differences[lap + 1], differences[lap]);
    }
    variable->step = degree ? NO_TERM : step;
}

static bool is_anything(Undef *undef, Lane lane) {
    return lane.poison == TERM_TRUE || undef_is_anything(undef, lane.bits) == TERM_TRUE;
}

static bool guess_closed(Station *station, Variable *variable) {
    Terms *terms = station->product->terms;
    Undef *undef = station->product->world->undef;
    Term entry = undef_settle(undef, variable->at[AT_ENTRY].bits),
         next = recurrences_close(station, variable->next.bits);
    Term step = term_sub(terms, next, variable->raw.bits);
    uint32_t degree = degree_of(station, step);
    if (degree < HIGHEST_ORDER && term_width(terms, next) <= COUNT_BITS &&
        (term_width(terms, next) > 1 || !degree)) {
        close_sum(station, variable, entry, step, degree);
        return true;
    }
    // It trails the others by a lap.
    Term previous = recurrences_shifted(station, next, -1);
    if (!previous)
        return false;
    bool starts_so = on_lap(station, previous, 0) == entry ||
                     (station_is_source(station) && is_anything(undef, variable->at[AT_ENTRY]));
    variable->closed = starts_so ? previous : term_ite(terms, station->later, previous, entry);
    return true;
}

static bool are_equal(Lane a, Lane b) {
    return a.bits == b.bits && a.poison == b.poison && a.provenance == b.provenance;
}

static bool guess_fixed(Station *station, Variable *variable) {
    Lane entry = variable->at[AT_ENTRY], next = variable->next;
    bool stays =
        are_equal(next, variable->raw) || are_equal(next, entry) ||
        (variable->home > HOME_CELL &&
         station_substitute(station, next.bits, variable->raw.bits, entry.bits) == entry.bits);
    variable->fixed = stays ? entry : next;
    return stays || (station_is_source(station) && station_lane_is_fixed(station, next) &&
                     is_anything(station->product->world->undef, entry));
}

static bool guess_law(Station *station, Variable *variable) {
    Plan *plan = station->product->plan;
    variable->guess = station_guess(station, "is fixed", variable->name);
    if (!plan_refuses(plan, variable->guess) && guess_fixed(station, variable)) {
        variable->law = LAW_FIXED;
        return true;
    }
    variable->guess = station_guess(station, "is closed", variable->name);
    if (plan_refuses(plan, variable->guess) || !guess_closed(station, variable))
        return false;
    variable->law = LAW_CLOSED;
    return true;
}

void recurrences_find(Station *station) {
    Terms *terms = station->product->terms;
    if (!station->count) {
        station->count = term_variable(terms, COUNT_BITS, MARK_INPUT, "raw.%u", terms->count);
        station->later = term_variable(terms, 1, MARK_INPUT, "raw.%u", terms->count);
    }
    for (bool found = true; found;) {
        found = false;
        for (uint32_t i = 0; i < station->variables.count; i++) {
            Variable *variable = station->variables.items[i];
            if (variable->law == LAW_NONE && variable->next.bits)
                found |= guess_law(station, variable);
        }
    }
}

void recurrences_keep_linear(Station *station) {
    for (uint32_t i = 0; i < station->variables.count; i++) {
        Variable *variable = station->variables.items[i];
        if (variable->coefficients.count <= 2)
            continue;
        variable->law = LAW_NONE;
        variable->closed = NO_TERM;
        variable->coefficients.count = 0;
    }
}
