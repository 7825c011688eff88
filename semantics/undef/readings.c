// Finding and renaming readings.
#include "semantics/undef/tables.h"

#include <glib.h>

static Term settle_one(void *context, Term original, TermShape shape) {
    (void)original;
    return shape.op == TERM_READING ? shape.operands[1] : term_make(context, shape);
}

Undef *undef_new(Terms *terms, uint32_t most_readings) {
    Undef *undef = ARENA_NEW(terms->arena, Undef);
    undef->terms = terms;
    undef->most_readings = most_readings;
    undef->settler = (TermRewriter){MARK_BOUND_READING, settle_one, terms, {0}};
    LIST_PUSH(terms->arena, undef->sets, (TermList){0});
    return undef;
}

void undef_free(Undef *undef) {
    term_map_clear(&undef->set_of_term);
    term_map_clear(&undef->settler.done);
    term_map_clear(&undef->taint);
    term_map_clear(&undef->anything);
    term_map_clear(&undef->differs);
}

uint32_t undef_approximations(const Undef *undef) {
    return undef->approximations;
}

Term undef_reading(Terms *terms, Term varies, Term fallback, uint32_t index) {
    if (varies == TERM_FALSE)
        return fallback;
    TermShape shape = {TERM_READING, term_width(terms, fallback), {varies, fallback}, index};
    return term_make(terms, shape);
}

Term undef_settle(Undef *undef, Term term) {
    return term ? term_rewrite(undef->terms, &undef->settler, term) : NO_TERM;
}

Lane undef_settle_lane(Undef *undef, Lane lane) {
    return lane_rewrite(undef->terms, &undef->settler, lane);
}

static int compare_readings(const Terms *terms, Term a, Term b) {
    TermShape x = term_shape(terms, a), y = term_shape(terms, b);
    for (uint32_t i = 0; i < 2; i++)
        if (x.operands[i] != y.operands[i])
            return x.operands[i] < y.operands[i] ? -1 : 1;
    return (x.parameter > y.parameter) - (x.parameter < y.parameter);
}

// Gives back an operand where that is the whole union.
static TermList unite(const Terms *terms, TermList a, TermList b) {
    if (!a.count || !b.count || a.items == b.items)
        return a.count ? a : b;
    Term *merged = g_new(Term, a.count + b.count);
    uint32_t i = 0, j = 0, count = 0;
    while (i < a.count || j < b.count) {
        int order = i == a.count   ? 1
                    : j == b.count ? -1
                                   : compare_readings(terms, a.items[i], b.items[j]);
        merged[count++] = order <= 0 ? a.items[i] : b.items[j];
        i += order <= 0;
        j += order >= 0;
    }
    TermList united = count == a.count ? a : b;
    if (count != united.count)
        united = (TermList){arena_copy(terms->arena, merged, count * sizeof(Term)), count, count};
    g_free(merged);
    return united;
}

static TermList known_set(const Undef *undef, Term term) {
    return undef->sets.items[term ? term_map_get(&undef->set_of_term, term) : 0];
}

TermList readings_of_term(Undef *undef, Term term) {
    Terms *terms = undef->terms;
    if (!has_readings(terms, term) || term_map_get(&undef->set_of_term, term))
        return known_set(undef, term);
    uint32_t count;
    Term *pending = term_collect_new(terms, term, MARK_BOUND_READING, &undef->set_of_term, &count);
    for (uint32_t i = 0; i < count; i++) {
        TermList set = {0};
        if (term_op(terms, pending[i]) == TERM_READING)
            LIST_PUSH(terms->arena, set, pending[i]);
        for (uint32_t j = 0; j < 3; j++)
            set = unite(terms, set, known_set(undef, term_operand(terms, pending[i], j)));
        term_map_put(&undef->set_of_term, pending[i], undef->sets.count);
        LIST_PUSH(terms->arena, undef->sets, set);
    }
    g_free(pending);
    return known_set(undef, term);
}

TermList undef_readings_of(Undef *undef, Lanes value) {
    if (value.count > 1) {
        uint32_t half = value.count / 2;
        TermList first = undef_readings_of(undef, (Lanes){value.items, half});
        return unite(undef->terms, first,
                     undef_readings_of(undef, (Lanes){value.items + half, value.count - half}));
    }
    if (!value.count)
        return (TermList){0};
    TermList set = readings_of_term(undef, value.items->bits);
    set = unite(undef->terms, set, readings_of_term(undef, value.items->poison));
    return unite(undef->terms, set, readings_of_term(undef, value.items->provenance));
}

static Term with_index(Terms *terms, Term reading, uint32_t index) {
    TermShape shape = term_shape(terms, reading);
    return undef_reading(terms, shape.operands[0], shape.operands[1], index);
}

static uint32_t most_of_one_origin(Terms *terms, TermList readings) {
    uint32_t most = 0, run = 0;
    for (uint32_t i = 0; i < readings.count; i++) {
        Term reading = readings.items[i], previous = readings.items[i ? i - 1 : 0];
        bool same_origin = term_operand(terms, reading, 0) == term_operand(terms, previous, 0) &&
                           term_operand(terms, reading, 1) == term_operand(terms, previous, 1);
        run = same_origin ? run + 1 : 1;
        most = MAX(most, run);
    }
    return most;
}

// Whatever set the value is, it is the image of some function of one wide reading. A proof for
// every such function, shared by equal values, holds for the real one.
static Lanes arbitrary_set(Undef *undef, Lanes value) {
    Terms *terms = undef->terms;
    Lanes result = lanes_copy(terms->arena, value);
    Term whole = NO_TERM;
    for (uint32_t i = 0; i < value.count; i++) {
        Term parts[] = {value.items[i].bits, value.items[i].poison, value.items[i].provenance};
        for (uint32_t j = 0; j < G_N_ELEMENTS(parts); j++)
            if (has_readings(terms, parts[j]))
                whole = term_concat(terms, whole, parts[j]);
    }
    // A set that depends on the source's choices is picked after them.
    TermMark mark =
        term_has_marks(terms, whole, MARK_SOURCE_CHOICE) ? MARK_TARGET_READING : MARK_INPUT;
    Term selector = undef_bits(terms, term_width(terms, whole), 0);
    for (uint32_t i = 0; i < value.count; i++) {
        Lane *lane = &result.items[i];
        Term *parts[] = {&lane->bits, &lane->poison, &lane->provenance};
        for (uint32_t j = 0; j < G_N_ELEMENTS(parts); j++) {
            Term part = *parts[j];
            if (!has_readings(terms, part))
                continue;
            Term member = term_apply(terms, term_width(terms, part), mark, selector, "set.%u.%u",
                                     whole, part);
            *parts[j] =
                term_ite(terms, undef_taint(undef, part), member, undef_settle(undef, part));
        }
    }
    undef->approximations++;
    return result;
}

static Lanes read_with(Undef *undef, Use *use, Lanes value, TermList readings) {
    Terms *terms = undef->terms;
    TermRewriter renaming = {.marks = MARK_BOUND_READING};
    for (uint32_t i = 0; i < readings.count; i++) {
        Term origin = with_index(terms, readings.items[i], 0);
        uint32_t index = term_map_get(&use->next_index, origin);
        term_map_put(&use->next_index, origin, index + 1);
        if (index != term_shape(terms, readings.items[i]).parameter)
            term_map_put(&renaming.done, readings.items[i], with_index(terms, origin, index));
    }
    if (!renaming.done.count)
        return value;
    Lanes result = lanes_new(terms->arena, value.count);
    for (uint32_t i = 0; i < value.count; i++)
        result.items[i] = lane_rewrite(terms, &renaming, value.items[i]);
    term_map_clear(&renaming.done);
    return result;
}

static bool reads_too_often(Undef *undef, Lanes value, TermList readings) {
    if (readings.count <= undef->most_readings)
        return false;
    for (uint32_t i = 0; i < value.count; i++) {
        TermList own = undef_readings_of(undef, (Lanes){&value.items[i], 1});
        // Each byte of fresh memory is a reading, so allow for those.
        uint32_t bytes = term_width(undef->terms, value.items[i].bits) / 8;
        if (most_of_one_origin(undef->terms, own) > undef->most_readings + bytes)
            return true;
    }
    return false;
}

static Lanes with_few_readings(Undef *undef, Lanes value) {
    TermList readings = undef_readings_of(undef, value);
    if (!reads_too_often(undef, value, readings))
        return value;
    Use alone = {{0}};
    value = arbitrary_set(undef, read_with(undef, &alone, value, readings));
    use_clear(&alone);
    return value;
}

Lanes use_read(Undef *undef, Use *use, Lanes value) {
    value = with_few_readings(undef, value);
    return read_with(undef, use, value, undef_readings_of(undef, value));
}

Lane use_read_lane(Undef *undef, Use *use, Lane lane) {
    return use_read(undef, use, (Lanes){&lane, 1}).items[0];
}

void use_clear(Use *use) {
    term_map_clear(&use->next_index);
}

Lane undef_read_alone(Undef *undef, Lane lane) {
    Use use = {{0}};
    lane = use_read_lane(undef, &use, lane);
    use_clear(&use);
    return lane;
}

// The value with the most readings goes first and keeps its names, which saves rebuilding it. The
// bits of a NaN do not count, since the two sides often differ only there. Zero for a value without
// readings.
static uint64_t rank_of(Undef *undef, Lanes value) {
    if (!undef_readings_of(undef, value).count)
        return 0;
    Term bits = value.items[0].bits;
    if (term_op(undef->terms, bits) == TERM_WITH_NAN)
        bits = term_operand(undef->terms, bits, 0);
    return (uint64_t)readings_of_term(undef, bits).count << 32 | bits;
}

void undef_read_apart(Undef *undef, Lanes *values, uint32_t count) {

    uint64_t *ranks = g_new0(uint64_t, count);
    for (uint32_t i = 0; i < count; i++) {
        values[i] = with_few_readings(undef, values[i]);
        ranks[i] = rank_of(undef, values[i]);
    }
    Use use = {{0}};
    for (uint32_t round = 0; round < count; round++) {
        uint32_t next = 0;
        for (uint32_t i = 1; i < count; i++)
            next = ranks[i] > ranks[next] ? i : next;
        if (!ranks[next])
            break;
        values[next] = use_read(undef, &use, values[next]);
        ranks[next] = 0;
    }
    use_clear(&use);
    g_free(ranks);
}
