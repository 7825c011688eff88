// Conditions, free of readings, on how far a term's readings can move it.
#include "semantics/undef/tables.h"

#include <glib.h>

typedef Term (*Rule)(Undef *undef, TermShape shape);

static Term known(const TermMap *table, Term term) {
    Term condition = term ? term_map_get(table, term) : NO_TERM;
    return condition ? condition : TERM_FALSE;
}

static Term analyse(Undef *undef, TermMap *table, Rule rule, Term root) {
    if (!has_readings(undef->terms, root) || term_map_get(table, root))
        return known(table, root);
    uint32_t count;
    Term *pending = term_collect_new(undef->terms, root, MARK_BOUND_READING, table, &count);
    for (uint32_t i = 0; i < count; i++)
        term_map_put(table, pending[i], rule(undef, term_shape(undef->terms, pending[i])));
    g_free(pending);
    return known(table, root);
}

static Term by_selected_arm(Undef *undef, const TermMap *table, TermShape ite) {
    return term_ite(undef->terms, undef_settle(undef, ite.operands[0]),
                    known(table, ite.operands[1]), known(table, ite.operands[2]));
}

static Term by_either_operand(Undef *undef, const TermMap *table, TermShape shape) {
    return term_or(undef->terms, known(table, shape.operands[0]), known(table, shape.operands[1]));
}

static Term taint_rule(Undef *undef, TermShape shape) {
    Terms *terms = undef->terms;
    const TermMap *table = &undef->taint;
    if (shape.op == TERM_READING)
        return shape.operands[0];
    if (shape.op == TERM_ITE)
        return term_or(terms, known(table, shape.operands[0]),
                       by_selected_arm(undef, table, shape));
    return term_or(terms, by_either_operand(undef, table, shape), known(table, shape.operands[2]));
}

Term undef_taint(Undef *undef, Term term) {
    return analyse(undef, &undef->taint, taint_rule, term);
}

static bool share_a_reading(Undef *undef, Term a, Term b) {
    TermList x = readings_of_term(undef, a), y = readings_of_term(undef, b);
    for (uint32_t i = 0; i < x.count; i++)
        for (uint32_t j = 0; j < y.count; j++)
            if (x.items[i] == y.items[j])
                return true;
    return false;
}

// Whether the first operand can be moved while the others stay as they are settled, and the
// reverse.
static bool independent(Undef *undef, TermShape shape) {
    return !share_a_reading(undef, shape.operands[0], shape.operands[1]) &&
           !share_a_reading(undef, shape.operands[0], shape.operands[2]);
}

// a < b goes both ways if a is free and b is not the least value, or b is free and a not the
// greatest.
static Term comparison_is_open(Undef *undef, TermShape shape) {
    Terms *terms = undef->terms;
    Term a = shape.operands[0], b = shape.operands[1];
    Term least = shape.op == TERM_ULT ? term_like(terms, a, 0)
                                      : term_signed_min(terms, term_width(terms, a));
    Term by_a =
        term_and(terms, known(&undef->anything, a), term_ne(terms, undef_settle(undef, b), least));
    Term below_top = term_ne(terms, undef_settle(undef, a), term_not(terms, least));
    return term_or(terms, by_a, term_and(terms, known(&undef->anything, b), below_top));
}

static Term passes_through_mask(Undef *undef, Term free, Term mask) {
    Terms *terms = undef->terms;
    Term all_ones = term_is_zero(terms, term_not(terms, undef_settle(undef, mask)));
    return term_and(terms, known(&undef->anything, free), all_ones);
}

static Term anything_rule(Undef *undef, TermShape shape) {
    Terms *terms = undef->terms;
    const TermMap *table = &undef->anything;
    Term a = shape.operands[0], b = shape.operands[1];
    if (shape.op == TERM_READING)
        return a;
    if (!independent(undef, shape))
        return TERM_FALSE;
    switch (shape.op) {
    case TERM_NOT:
    case TERM_EXTRACT:
    case TERM_ADD:
    case TERM_XOR:
    case TERM_EQ:
        return by_either_operand(undef, table, shape);
    case TERM_MUL:
        return term_and(terms, known(table, a), term_bit(terms, undef_settle(undef, b), 0));
    case TERM_CONCAT:
        return term_and(terms, known(table, a), known(table, b));
    case TERM_AND:
        return term_or(
            terms, term_and(terms, known(table, a), known(table, b)),
            term_or(terms, passes_through_mask(undef, a, b), passes_through_mask(undef, b, a)));
    case TERM_ULT:
    case TERM_SLT:
        return comparison_is_open(undef, shape);
    case TERM_ITE:
        return by_selected_arm(undef, table, shape);
    default:
        return TERM_FALSE;
    }
}

Term undef_is_anything(Undef *undef, Term term) {
    return analyse(undef, &undef->anything, anything_rule, term);
}

static Term moves_with_an_operand(Undef *undef, TermShape shape) {
    Terms *terms = undef->terms;
    const TermMap *table = &undef->differs;
    Term a = shape.operands[0], b = shape.operands[1];
    if (shape.op == TERM_CONCAT || shape.op == TERM_SEXT || shape.op == TERM_NOT)
        return by_either_operand(undef, table, shape);
    if (!independent(undef, shape))
        return TERM_FALSE;
    if (shape.op == TERM_ADD || shape.op == TERM_XOR)
        return by_either_operand(undef, table, shape);
    if (shape.op == TERM_MUL)
        return term_and_not(terms, known(&undef->anything, a),
                            term_is_zero(terms, undef_settle(undef, b)));
    if (shape.op != TERM_ITE)
        return TERM_FALSE;
    Term arms_differ =
        term_ne(terms, undef_settle(undef, b), undef_settle(undef, shape.operands[2]));
    return term_or(terms, by_selected_arm(undef, table, shape),
                   term_and(terms, known(table, a), arms_differ));
}

// A sufficient condition for taking two values.
static Term differs_rule(Undef *undef, TermShape shape) {
    Term anything = anything_rule(undef, shape);
    return shape.op == TERM_READING
               ? anything
               : term_or(undef->terms, anything, moves_with_an_operand(undef, shape));
}

Term undef_varies(Undef *undef, Term term) {
    Terms *terms = undef->terms;
    if (!has_readings(terms, term))
        return TERM_FALSE;
    undef_is_anything(undef, term);
    // The first part follows from the second, and spares the checker a search for the reading.
    Term surely = analyse(undef, &undef->differs, differs_rule, term);
    if (surely == undef_taint(undef, term))
        return surely;
    return term_or(terms, surely, term_ne(terms, term, undef_settle(undef, term)));
}
