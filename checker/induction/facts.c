#include "checker/induction/facts.h"

#include "checker/induction/recurrences.h"
#include "checker/induction/variables.h"

enum {
    MOST_FACTS = 240,
    MOST_EXIT_TESTS = 6,
    MOST_OTHER_TESTS = 24,
    LARGEST_TEST = 120, // in terms that change
};

typedef struct {
    Point *point;
    Terms *terms;
    Station *station;
    TermList found;
    TermMap seen; // by what it says after the skipped laps
} Suggester;

// Each has been made of the station's variables and fixed terms.
static void suggest(Suggester *suggester, Term raw) {
    Term now = point_value(suggester->point, AT_SKIP, raw);
    if (term_is_constant(suggester->terms, now) || term_map_get(&suggester->seen, now) ||
        suggester->found.count == MOST_FACTS)
        return;
    term_map_put(&suggester->seen, now, TERM_TRUE);
    LIST_PUSH(suggester->terms->arena, suggester->found, raw);
}

static void suggest_order(Suggester *suggester, Term low, Term high, bool is_strict) {
    Terms *terms = suggester->terms;
    suggest(suggester, term_ule(terms, low, high));
    suggest(suggester, term_sle(terms, low, high));
    if (is_strict) {
        suggest(suggester, term_ult(terms, low, high));
        suggest(suggester, term_slt(terms, low, high));
    }
}

static bool is_test(const Terms *terms, Term term) {
    TermOp op = term_op(terms, term);
    return (op == TERM_EQ || op == TERM_ULT || op == TERM_SLT || op == TERM_UMUL_OVERFLOWS ||
            op == TERM_SMUL_OVERFLOWS) &&
           term_width(terms, term_operand(terms, term, 0)) > 1;
}

static bool is_small(Station *station, Term term) {
    uint32_t count, changing = 0;
    g_autofree Term *parts = term_collect(station->product->terms, &term, 1, MARK_INPUT, &count);
    for (uint32_t i = 0; i < count; i++)
        changing += !station_is_fixed(station, parts[i]);
    return changing <= LARGEST_TEST;
}

// The comparisons under the roots that the variables decide.
static TermList tests_under(Station *station, TermList roots, uint32_t most) {
    Terms *terms = station->product->terms;
    for (uint32_t i = 0; i < roots.count; i++)
        roots.items[i] = undef_settle(station->product->world->undef, roots.items[i]);
    uint32_t count;
    g_autofree Term *parts = term_collect(terms, roots.items, roots.count, 0, &count);
    TermList tests = {0};
    for (uint32_t i = 0; i < count && tests.count < most; i++) {
        bool is_sign = term_op(terms, parts[i]) == TERM_EXTRACT && term_width(terms, parts[i]) == 1;
        if ((is_test(terms, parts[i]) || is_sign) && !station_is_fixed(station, parts[i]) &&
            variables_can_express(station, parts[i]) && is_small(station, parts[i]))
            LIST_PUSH(terms->arena, tests, parts[i]);
    }
    return tests;
}

static TermList exit_tests(Station *station) {
    return tests_under(station, (TermList){(Term[]){station->stays}, 1, 1}, MOST_EXIT_TESTS);
}

// The two numbers that a test compares; a test of one bit compares its word with zero.
static void sides_of(Terms *terms, Term test, Term sides[2]) {
    sides[0] = term_operand(terms, test, 0);
    sides[1] = is_test(terms, test) ? term_operand(terms, test, 1) : term_like(terms, sides[0], 0);
}

static void suggest_bounds(Suggester *suggester, Term a, Term b) {
    if (!a || !b)
        return;
    suggest_order(suggester, a, b, true);
    suggest_order(suggester, b, a, true);
    suggest(suggester, term_ne(suggester->terms, a, b));
}

// A test at the end of the lap bounds the values that the lap before left.
static void suggest_from_exits(Suggester *suggester) {
    Station *station = suggester->station;
    TermList tests = exit_tests(station);
    for (uint32_t i = 0; i < tests.count; i++) {
        Term sides[2], before[2];
        sides_of(suggester->terms, tests.items[i], sides);
        for (uint32_t j = 0; j < 2; j++)
            before[j] = recurrences_shifted(station, recurrences_close(station, sides[j]), -1);
        suggest_bounds(suggester, before[0], before[1]);
        suggest_bounds(suggester, sides[0], sides[1]);
        for (uint32_t j = 0; j < station->variables.count; j++) {
            const Variable *variable = station->variables.items[j];
            for (uint32_t k = 0; variable->law != LAW_FIXED && k < 2; k++)
                if (term_width(suggester->terms, sides[k]) ==
                        term_width(suggester->terms, variable->raw.bits) &&
                    station_is_fixed(station, sides[k]) && !variable->is_pointer &&
                    (variable->next.bits == sides[!k] || i == 0))
                    suggest_bounds(suggester, variable->raw.bits, sides[k]);
        }
    }
}

static void suggest_from_other_tests(Suggester *suggester) {
    Station *station = suggester->station;
    Terms *terms = suggester->terms;
    TermList roots = station->conditions;
    for (uint32_t i = 0; i < station->variables.count; i++) {
        if (!station->variables.items[i]->next.bits)
            continue;
        LIST_PUSH(terms->arena, roots, station->variables.items[i]->next.poison);
        LIST_PUSH(terms->arena, roots, station->variables.items[i]->next.bits);
    }
    TermList tests = tests_under(station, roots, MOST_OTHER_TESTS);
    for (uint32_t i = 0; i < tests.count; i++) {
        Term before = recurrences_shifted(station, recurrences_close(station, tests.items[i]), -1);
        Term versions[] = {tests.items[i], before};
        for (size_t j = 0; j < G_N_ELEMENTS(versions) && versions[j]; j++) {
            suggest(suggester, versions[j]);
            suggest(suggester, term_not(terms, versions[j]));
        }
    }
}

// A recurrence has not wrapped if it is the same when worked out in more bits.
static void suggest_no_wrap(Suggester *suggester, const Variable *variable, Term entry) {
    Terms *terms = suggester->terms;
    Term (*const extensions[])(Terms *, Term, uint32_t) = {term_sext, term_zext};
    if (term_width(terms, entry) >= COUNT_BITS)
        return;
    Term travelled =
        term_mul(terms, term_sext(terms, variable->step, COUNT_BITS), suggester->station->count);
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++)
        suggest(suggester,
                term_eq(terms, extensions[i](terms, variable->raw.bits, COUNT_BITS),
                        term_add(terms, extensions[i](terms, entry, COUNT_BITS), travelled)));
}

static void suggest_poison(Suggester *suggester, const Variable *variable, Term at_entry) {
    Terms *terms = suggester->terms;
    Station *station = suggester->station;
    Term poison = variable->raw.poison;
    suggest(suggester, term_not(terms, poison));
    suggest(suggester, term_implies(terms, poison, at_entry));
    suggest(suggester, term_implies(terms, at_entry, poison));
    if (!variable->next.bits)
        return;
    Term caught = station_substitute(
        station, undef_settle(station->product->world->undef, variable->next.poison), poison,
        TERM_FALSE);
    if (!station_is_fixed(station, caught))
        return;
    caught = term_and(terms, station->later, caught);
    suggest(suggester, term_implies(terms, caught, poison));
    suggest(suggester, term_implies(terms, poison, term_or(terms, at_entry, caught)));
}

static void suggest_for_variable(Suggester *suggester, const Variable *variable) {
    Terms *terms = suggester->terms;
    Term bits = variable->raw.bits, entry = point_value(suggester->point, AT_ENTRY, bits);
    int64_t step = 0;
    if (variable->raw.poison != TERM_FALSE)
        suggest_poison(suggester, variable,
                       point_value(suggester->point, AT_ENTRY, variable->raw.poison));
    if (term_width(terms, bits) == 1) {
        suggest(suggester, bits);
        suggest(suggester, term_not(terms, bits));
        return;
    }
    if (variable->lane && variable->step)
        return;
    if (variable->step) {
        term_as_signed(terms, variable->step, &step);
        suggest_no_wrap(suggester, variable, entry);
    } else {
        suggest(suggester, term_eq(terms, bits, entry));
        suggest(suggester, term_not(terms, term_is_zero(terms, bits)));
    }
    if (step >= 0)
        suggest_order(suggester, entry, bits, false);
    if (step <= 0)
        suggest_order(suggester, bits, entry, false);
    suggest(suggester, term_not(terms, term_sign(terms, bits)));
}

static bool is_own(const Variable *variable) {
    return variable->home <= HOME_CELL &&
           (variable->law == LAW_NONE || variable->law == LAW_CLOSED);
}

static void suggest_pair(Suggester *suggester, const Variable *own, const Variable *other) {
    Terms *terms = suggester->terms;
    suggest(suggester, term_implies(terms, other->raw.poison, own->raw.poison));
    uint32_t width = MAX(term_width(terms, own->raw.bits), term_width(terms, other->raw.bits));
    if ((own->step && other->step) || own->law == LAW_PAIRED ||
        own->is_pointer != other->is_pointer)
        return;
    Term (*const extensions[])(Terms *, Term, uint32_t) = {term_sext, term_zext};
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++)
        suggest(suggester, term_or(terms, own->raw.poison,
                                   term_eq(terms, extensions[i](terms, own->raw.bits, width),
                                           extensions[i](terms, other->raw.bits, width))));
    uint32_t narrow = MIN(term_width(terms, own->raw.bits), term_width(terms, other->raw.bits));
    suggest(suggester, term_or(terms, own->raw.poison,
                               term_eq(terms, term_zext(terms, own->raw.bits, narrow),
                                       term_zext(terms, other->raw.bits, narrow))));
}

static bool has_partner(const Station *source, const Variable *other) {
    for (uint32_t i = 0; i < source->variables.count; i++)
        for (uint32_t j = 0; j < source->variables.items[i]->partners.count; j++)
            if (source->variables.items[i]->partners.items[j] == other)
                return true;
    return false;
}

static void suggest_across(Suggester *suggester, const Station *source, const Station *target) {
    for (uint32_t j = 0; j < target->variables.count; j++) {
        const Variable *other = target->variables.items[j];
        for (uint32_t i = 0; is_own(other) && i < source->variables.count; i++) {
            const Variable *own = source->variables.items[i];
            if (is_own(own) ||
                (own->law == LAW_PAIRED && own->home <= HOME_CELL && !has_partner(source, other)))
                suggest_pair(suggester, own, other);
        }
    }
}

TermList facts_suggest(Point *point) {
    Station *source = point->stations[SIDE_SOURCE], *target = point->stations[SIDE_TARGET];
    Terms *terms = source->product->terms;
    Suggester suggester = {.point = point, .terms = terms};
    Station *stations[] = {target, source};
    Term count = (target ? target : source)->count, is_first = term_is_zero(terms, count);
    suggest(&suggester, term_or(terms, source->later, is_first));
    suggest(&suggester, term_not(terms, is_first));
    suggest(&suggester, term_not(terms, source->later));
    suggest(&suggester, term_not(terms, term_sign(terms, count)));
    for (size_t i = !target; i < G_N_ELEMENTS(stations); i++) {
        suggester.station = stations[i];
        for (uint32_t j = 0; j < stations[i]->variables.count; j++)
            if (stations[i]->variables.items[j]->law != LAW_FIXED)
                suggest_for_variable(&suggester, stations[i]->variables.items[j]);
        suggest_from_exits(&suggester);
    }
    if (target)
        suggest_across(&suggester, source, target);
    for (size_t i = !target; i < G_N_ELEMENTS(stations); i++) {
        suggester.station = stations[i];
        suggest_from_other_tests(&suggester);
    }
    term_map_clear(&suggester.seen);
    return suggester.found;
}

static void suggest_either_way(Suggester *suggester, Term number) {
    Terms *terms = suggester->terms;
    Term as_signed = term_xor(terms, number, term_signed_min(terms, term_width(terms, number)));
    Term measures[] = {number, term_not(terms, number), as_signed, term_not(terms, as_signed)};
    for (size_t i = 0; i < G_N_ELEMENTS(measures); i++)
        suggest(suggester, measures[i]);
}

TermList facts_suggest_measures(Point *point) {
    Station *source = point->stations[SIDE_SOURCE];
    Terms *terms = source->product->terms;
    Suggester suggester = {.point = point, .terms = terms, .station = source};
    TermList tests = exit_tests(source);
    for (uint32_t i = 0; i < tests.count; i++) {
        Term sides[2];
        sides_of(terms, tests.items[i], sides);
        suggest(&suggester, term_sub(terms, sides[0], sides[1]));
        suggest(&suggester, term_sub(terms, sides[1], sides[0]));
    }
    for (uint32_t i = 0; i < source->variables.count; i++)
        if (source->variables.items[i]->home <= HOME_CELL)
            suggest_either_way(&suggester, source->variables.items[i]->raw.bits);
    suggest(&suggester, term_not(terms, source->count));
    term_map_clear(&suggester.seen);
    return suggester.found;
}
