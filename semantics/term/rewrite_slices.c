// Rules for concat, extract, sext and shifts. Concatenations lean left: (a . b) . c.
#include "semantics/term/rewrite.h"

// The one term that two neighbours are slices of, if there is one.
static Term join(Terms *terms, Term high, Term low) {
    uint32_t low_width = term_width(terms, low), width = term_width(terms, high) + low_width;
    TermShape upper = term_shape(terms, without_not(terms, high));
    if (term_is_constant(terms, high) && term_is_constant(terms, low))
        return term_concat(terms, high, low);
    if (upper.op == TERM_EXTRACT && upper.parameter >= low_width) {
        uint32_t lowest = upper.parameter - low_width;
        Term whole = upper.operands[0];
        bool negated = term_op(terms, high) == TERM_NOT;
        // Only a lowest slice can have been rewritten into something else.
        if (lowest == 0 || term_op(terms, without_not(terms, low)) == TERM_EXTRACT) {
            whole = negated ? term_not(terms, whole) : whole;
            if (term_extract(terms, whole, lowest, low_width) == low)
                return term_extract(terms, whole, lowest, width);
        }
    }
    TermShape x = term_shape(terms, high), y = term_shape(terms, low);
    if (x.op == TERM_ITE && y.op == TERM_ITE && x.operands[0] == y.operands[0]) {
        Term then = term_concat(terms, x.operands[1], y.operands[1]);
        return term_ite(terms, x.operands[0], then,
                        term_concat(terms, x.operands[2], y.operands[2]));
    }
    if (x.op == TERM_SEXT && term_width(terms, x.operands[0]) == 1 &&
        x.operands[0] == term_sign(terms, low))
        return term_sext(terms, low, width);
    return NO_TERM;
}

Term rewrite_concat(Terms *terms, Term high, Term low) {
    TermShape upper = term_shape(terms, high), lower = term_shape(terms, low);
    if (lower.op == TERM_CONCAT)
        return term_concat(terms, term_concat(terms, high, lower.operands[0]), lower.operands[1]);
    if (upper.op != TERM_CONCAT)
        return join(terms, high, low);
    Term joined = join(terms, upper.operands[1], low);
    bool is_one_part = joined && term_op(terms, joined) != TERM_CONCAT;
    return is_one_part ? term_concat(terms, upper.operands[0], joined) : NO_TERM;
}

static Term extract_from_parts(Terms *terms, Term high, Term low, uint32_t lowest, uint32_t width) {
    uint32_t seam = term_width(terms, low);
    if (lowest + width <= seam)
        return term_extract(terms, low, lowest, width);
    if (lowest >= seam)
        return term_extract(terms, high, lowest - seam, width);
    Term upper = term_extract(terms, high, 0, lowest + width - seam);
    return term_concat(terms, upper, term_extract(terms, low, lowest, seam - lowest));
}

static Term extract_from_sext(Terms *terms, Term narrow, uint32_t lowest, uint32_t width) {
    uint32_t top = term_width(terms, narrow) - 1, from = lowest < top ? lowest : top;
    return term_sext(terms, term_extract(terms, narrow, from, top + 1 - from), width);
}

static bool slices_simply(const Terms *terms, Term a) {
    TermOp op = term_op(terms, a);
    return terms->nodes[a].constant_leaves || op == TERM_CONCAT || op == TERM_SEXT;
}

static Term extract_from_operands(Terms *terms, TermShape shape, uint32_t lowest, uint32_t width) {
    for (uint32_t i = shape.op == TERM_ITE; i < term_op_arity(shape.op); i++)
        shape.operands[i] = term_extract(terms, shape.operands[i], lowest, width);
    shape.width = width;
    return term_make(terms, shape);
}

Term rewrite_extract(Terms *terms, Term a, uint32_t lowest, uint32_t width) {
    TermShape shape = term_shape(terms, a);
    Term x = shape.operands[0], y = shape.operands[1];
    uint32_t shift;
    if (width == shape.width)
        return a;
    switch (shape.op) {
    case TERM_EXTRACT:
        return term_extract(terms, x, shape.parameter + lowest, width);
    case TERM_CONCAT:
        return extract_from_parts(terms, x, y, lowest, width);
    case TERM_SEXT:
        return extract_from_sext(terms, x, lowest, width);
    case TERM_NOT:
        return extract_from_operands(terms, shape, lowest, width);
    case TERM_AND:
    case TERM_XOR:
        if (slices_simply(terms, x) || slices_simply(terms, y))
            return extract_from_operands(terms, shape, lowest, width);
        return NO_TERM;
    case TERM_ITE:
        if (slices_simply(terms, y) || slices_simply(terms, shape.operands[2]))
            return extract_from_operands(terms, shape, lowest, width);
        return NO_TERM;
    case TERM_MUL:
    case TERM_ADD:
        if (lowest == 0)
            return extract_from_operands(terms, shape, lowest, width);
        if (shape.op == TERM_MUL && is_power_of_two(terms, y, &shift) && shift > 0)
            return extract_from_parts(terms, x, term_zero(terms, shift), lowest, width);
        return NO_TERM;
    default:
        return NO_TERM;
    }
}

Term rewrite_sext(Terms *terms, Term a, uint32_t width) {
    uint32_t narrow = term_width(terms, a);
    if (width == narrow)
        return a;
    if (term_op(terms, a) == TERM_SEXT)
        return term_sext(terms, term_operand(terms, a, 0), width);
    if (term_op(terms, a) == TERM_NOT)
        return term_not(terms, term_sext(terms, term_operand(terms, a, 0), width));
    Term sign = term_sign(terms, a);
    if (term_is_constant(terms, sign))
        return term_concat(terms, term_sext(terms, sign, width - narrow), a);
    return NO_TERM;
}

Term rewrite_shift(Terms *terms, TermOp op, Term a, Term amount) {
    uint32_t width = term_width(terms, a);
    uint64_t by;
    if (is_all_zeros(terms, a) || (op == TERM_ASHR && is_all_ones(terms, a)))
        return a;
    if (op == TERM_ASHR && term_sign(terms, a) == TERM_FALSE)
        return term_binary(terms, TERM_LSHR, a, amount);
    if (!term_is_constant(terms, amount))
        return NO_TERM;
    if (!term_as_unsigned(terms, amount, &by) || by >= width)
        return op == TERM_ASHR ? term_sext(terms, term_sign(terms, a), width)
                               : term_zero(terms, width);
    if (op == TERM_SHL)
        return term_mul(terms, a, term_power_of_two(terms, width, (uint32_t)by));
    Term kept = term_extract(terms, a, (uint32_t)by, width - (uint32_t)by);
    return op == TERM_ASHR ? term_sext(terms, kept, width) : term_zext(terms, kept, width);
}
