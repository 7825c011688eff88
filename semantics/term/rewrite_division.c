// Rules for division, remainder and the overflow of products.
#include "semantics/term/fold.h"
#include "semantics/term/rewrite.h"

static bool both_non_negative(Terms *terms, Term a, Term b) {
    return term_sign(terms, a) == TERM_FALSE && term_sign(terms, b) == TERM_FALSE;
}

// How many low bits hold the term, if those above are a constant zero; else its width.
static uint32_t significant_width(const Terms *terms, Term a) {
    uint32_t width = term_width(terms, a);
    if (width <= 64)
        return 64 - (uint32_t)__builtin_clzll(term_greatest(terms, a) | 1);
    if (term_op(terms, a) == TERM_CONCAT && is_all_zeros(terms, term_operand(terms, a, 0)))
        return term_width(terms, term_operand(terms, a, 1));
    return width;
}

// The same for copies of the sign bit.
static uint32_t signed_width(const Terms *terms, Term a) {
    int64_t value;
    if (term_op(terms, a) == TERM_SEXT)
        return term_width(terms, term_operand(terms, a, 0));
    if (term_as_signed(terms, a, &value))
        return 64 - (uint32_t)__builtin_clrsbll(value);
    uint32_t needed = significant_width(terms, a) + 1;
    return needed < term_width(terms, a) ? needed : term_width(terms, a);
}

static Term unsigned_division(Terms *terms, TermOp op, Term a, Term b) {
    uint32_t width = term_width(terms, a), shift;
    if (is_power_of_two(terms, b, &shift))
        return op == TERM_UDIV ? term_binary(terms, TERM_LSHR, a, term_like(terms, a, shift))
                               : term_and(terms, a, term_sub(terms, b, term_like(terms, a, 1)));
    if (width <= 64 && term_greatest(terms, a) < term_least(terms, b))
        return op == TERM_UDIV ? term_zero(terms, width) : a;
    uint32_t narrow = significant_width(terms, a), divisor_width = significant_width(terms, b);
    narrow = narrow > divisor_width ? narrow : divisor_width;
    if (narrow == width)
        return NO_TERM;
    Term dividend = term_zext(terms, a, narrow), divisor = term_zext(terms, b, narrow);
    Term result = term_zext(terms, term_binary(terms, op, dividend, divisor), width);
    if (op == TERM_UREM)
        return result;
    Term by_zero = term_is_zero(terms, divisor);
    return term_ite(terms, by_zero, term_ones(terms, width), result);
}

static bool has_positive_opposite(Terms *terms, Term a) {
    return term_is_constant(terms, a) && term_sign(terms, a) == TERM_TRUE &&
           a != term_signed_min(terms, term_width(terms, a));
}

Term rewrite_division(Terms *terms, TermOp op, Term a, Term b) {
    bool is_remainder = op == TERM_UREM || op == TERM_SREM;
    if (is_remainder && (is_all_zeros(terms, b) || is_all_zeros(terms, a)))
        return a;
    if (is_remainder && a == b)
        return term_like(terms, a, 0);
    if (op == TERM_UDIV || op == TERM_UREM)
        return unsigned_division(terms, op, a, b);
    if (both_non_negative(terms, a, b))
        return term_binary(terms, is_remainder ? TERM_UREM : TERM_UDIV, a, b);
    if (b == term_like(terms, b, 1) || is_all_ones(terms, b))
        return is_remainder ? term_like(terms, a, 0) : term_mul(terms, a, b);
    if (!is_remainder && has_positive_opposite(terms, a))
        return term_negate(terms, term_binary(terms, op, term_negate(terms, a), b));
    if (!is_remainder && has_positive_opposite(terms, b))
        return term_negate(terms, term_binary(terms, op, a, term_negate(terms, b)));
    return NO_TERM;
}

// Multiplying by a constant overflows outside one interval.
static Term signed_scaling_overflows(Terms *terms, Term a, Term factor) {
    Term least = term_signed_min(terms, term_width(terms, a)), greatest = term_not(terms, least);
    if (is_all_ones(terms, factor))
        return term_eq(terms, a, least);
    bool negative = term_sign(terms, factor) == TERM_TRUE;
    Term low = term_binary(terms, TERM_SDIV, negative ? greatest : least, factor);
    Term high = term_binary(terms, TERM_SDIV, negative ? least : greatest, factor);
    Term too_low = term_slt(terms, a, low);
    return term_or(terms, too_low, term_slt(terms, high, a));
}

Term rewrite_mul_overflows(Terms *terms, TermOp op, Term a, Term b) {
    uint32_t width = term_width(terms, a);
    bool is_signed = op == TERM_SMUL_OVERFLOWS;
    uint32_t needed = is_signed ? signed_width(terms, a) + signed_width(terms, b)
                                : significant_width(terms, a) + significant_width(terms, b);
    if (is_all_zeros(terms, b) || needed <= width)
        return TERM_FALSE;
    if (!term_is_constant(terms, b))
        return NO_TERM;
    if (is_signed)
        return signed_scaling_overflows(terms, a, b);
    return term_ult(terms, term_binary(terms, TERM_UDIV, term_ones(terms, width), b), a);
}
