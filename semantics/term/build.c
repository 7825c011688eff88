#include "semantics/term/build.h"

#include <assert.h>
#include <glib.h>

Term term_zero(Terms *terms, uint32_t width) {
    return term_unsigned(terms, width, 0);
}

Term term_ones(Terms *terms, uint32_t width) {
    return term_signed(terms, width, -1);
}

static Term one_bit_set(Terms *terms, uint32_t width, uint32_t index, bool inverted) {
    assert(index < width);
    uint64_t *words = g_new(uint64_t, words_for(width));
    for (uint32_t i = 0; i < words_for(width); i++)
        words[i] = (i == index / 64 ? (uint64_t)1 << index % 64 : 0) ^ (inverted ? UINT64_MAX : 0);
    Term constant = term_from_words(terms, width, words);
    g_free(words);
    return constant;
}

Term term_power_of_two(Terms *terms, uint32_t width, uint32_t exponent) {
    return one_bit_set(terms, width, exponent, false);
}

Term term_signed_min(Terms *terms, uint32_t width) {
    return one_bit_set(terms, width, width - 1, false);
}

Term term_signed_max(Terms *terms, uint32_t width) {
    return one_bit_set(terms, width, width - 1, true);
}

Term term_like(Terms *terms, Term model, int64_t value) {
    return term_signed(terms, term_width(terms, model), value);
}

Term term_binary(Terms *terms, TermOp op, Term a, Term b) {
    assert(term_width(terms, a) == term_width(terms, b));
    bool is_test = op == TERM_EQ || op == TERM_ULT || op == TERM_SLT || op == TERM_UMUL_OVERFLOWS ||
                   op == TERM_SMUL_OVERFLOWS;
    return term_make(terms, (TermShape){op, is_test ? 1 : term_width(terms, a), {a, b}, 0});
}

Term term_not(Terms *terms, Term a) {
    if (a == TERM_FALSE || a == TERM_TRUE)
        return term_bool(a == TERM_FALSE);
    return term_make(terms, (TermShape){TERM_NOT, term_width(terms, a), {a}, 0});
}

Term term_and(Terms *terms, Term a, Term b) {
    // Most conditions are trivial, and need not fill the table.
    if (term_width(terms, a) == 1 && term_width(terms, b) == 1) {
        if (a == TERM_FALSE || b == TERM_TRUE)
            return a;
        if (b == TERM_FALSE || a == TERM_TRUE)
            return b;
    }
    return term_binary(terms, TERM_AND, a, b);
}

Term term_and_not(Terms *terms, Term a, Term negated) {
    return term_and(terms, a, term_not(terms, negated));
}

Term term_or(Terms *terms, Term a, Term b) {
    Term not_a = term_not(terms, a);
    return term_not(terms, term_and_not(terms, not_a, b));
}

Term term_xor(Terms *terms, Term a, Term b) {
    return term_binary(terms, TERM_XOR, a, b);
}

Term term_implies(Terms *terms, Term a, Term b) {
    return term_not(terms, term_and_not(terms, a, b));
}

Term term_ite(Terms *terms, Term condition, Term then, Term otherwise) {
    uint32_t width = term_width(terms, then);
    assert(term_width(terms, condition) == 1 && term_width(terms, otherwise) == width);
    if (condition == TERM_TRUE || then == otherwise)
        return then;
    if (condition == TERM_FALSE)
        return otherwise;
    return term_make(terms, (TermShape){TERM_ITE, width, {condition, then, otherwise}, 0});
}

Term term_concat(Terms *terms, Term high, Term low) {
    if (!high)
        return low;
    uint32_t width = term_width(terms, high) + term_width(terms, low);
    return term_make(terms, (TermShape){TERM_CONCAT, width, {high, low}, 0});
}

Term term_extract(Terms *terms, Term a, uint32_t lowest, uint32_t width) {
    assert(lowest + width <= term_width(terms, a));
    if (width == term_width(terms, a))
        return a;
    return term_make(terms, (TermShape){TERM_EXTRACT, width, {a}, lowest});
}

Term term_bit(Terms *terms, Term a, uint32_t index) {
    return term_extract(terms, a, index, 1);
}

Term term_sign(Terms *terms, Term a) {
    return term_bit(terms, a, term_width(terms, a) - 1);
}

Term term_zext(Terms *terms, Term a, uint32_t width) {
    if (width <= term_width(terms, a))
        return term_extract(terms, a, 0, width);
    return term_concat(terms, term_zero(terms, width - term_width(terms, a)), a);
}

Term term_sext(Terms *terms, Term a, uint32_t width) {
    if (width <= term_width(terms, a))
        return term_extract(terms, a, 0, width);
    return term_make(terms, (TermShape){TERM_SEXT, width, {a}, 0});
}

Term term_eq(Terms *terms, Term a, Term b) {
    return term_binary(terms, TERM_EQ, a, b);
}

Term term_ne(Terms *terms, Term a, Term b) {
    return term_not(terms, term_eq(terms, a, b));
}

Term term_is_zero(Terms *terms, Term a) {
    return term_eq(terms, a, term_like(terms, a, 0));
}

Term term_ult(Terms *terms, Term a, Term b) {
    return term_binary(terms, TERM_ULT, a, b);
}

Term term_ule(Terms *terms, Term a, Term b) {
    return term_not(terms, term_binary(terms, TERM_ULT, b, a));
}

Term term_slt(Terms *terms, Term a, Term b) {
    return term_binary(terms, TERM_SLT, a, b);
}

Term term_sle(Terms *terms, Term a, Term b) {
    return term_not(terms, term_binary(terms, TERM_SLT, b, a));
}

Term term_add(Terms *terms, Term a, Term b) {
    return term_binary(terms, TERM_ADD, a, b);
}

Term term_sub(Terms *terms, Term a, Term b) {
    return a == b ? term_like(terms, a, 0) : term_add(terms, a, term_negate(terms, b));
}

Term term_negate(Terms *terms, Term a) {
    if (term_is_constant(terms, a))
        return term_add(terms, term_not(terms, a), term_like(terms, a, 1));
    return term_mul(terms, a, term_like(terms, a, -1));
}

Term term_mul(Terms *terms, Term a, Term b) {
    return term_binary(terms, TERM_MUL, a, b);
}

Term term_magnitude(Terms *terms, Term a) {
    Term negative = term_sign(terms, a);
    return term_ite(terms, negative, term_negate(terms, a), a);
}

// Whether a + constant, or a - constant, leaves the signed range: one comparison of `a`.
static Term signed_step_overflows(Terms *terms, Term a, Term constant, bool subtract) {
    uint32_t width = term_width(terms, a);
    Term step = subtract ? term_negate(terms, constant) : constant;
    if ((term_sign(terms, constant) == TERM_TRUE) == subtract)
        return term_slt(terms, term_sub(terms, term_signed_max(terms, width), step), a);
    return term_slt(terms, a, term_sub(terms, term_signed_min(terms, width), step));
}

Term term_add_overflows(Terms *terms, Term a, Term b, bool is_signed) {
    bool swap = term_is_constant(terms, a) || (!term_is_constant(terms, b) && a > b);
    Term first = swap ? b : a, second = swap ? a : b;
    if (!is_signed)
        return term_ult(terms, term_not(terms, second), first);
    if (terms->rewriting && term_is_constant(terms, second))
        return signed_step_overflows(terms, first, second, false);
    Term sign = term_sign(terms, first);
    Term same_signs = term_eq(terms, sign, term_sign(terms, second));
    return term_and(terms, same_signs,
                    term_xor(terms, sign, term_sign(terms, term_add(terms, a, b))));
}

Term term_sub_overflows(Terms *terms, Term a, Term b, bool is_signed) {
    if (!is_signed)
        return term_ult(terms, a, b);
    if (terms->rewriting && term_is_constant(terms, b))
        return signed_step_overflows(terms, a, b, true);
    Term sign = term_sign(terms, a);
    Term signs_differ = term_xor(terms, sign, term_sign(terms, b));
    return term_and(terms, signs_differ,
                    term_xor(terms, sign, term_sign(terms, term_sub(terms, a, b))));
}

Term term_mul_overflows(Terms *terms, Term a, Term b, bool is_signed) {
    return term_binary(terms, is_signed ? TERM_SMUL_OVERFLOWS : TERM_UMUL_OVERFLOWS, a, b);
}

// The count, in as few bits as hold it.
static Term narrow_count_of_ones(Terms *terms, Term a) {
    uint32_t width = term_width(terms, a);
    if (width == 1)
        return a;
    uint32_t count_width = g_bit_storage(width);
    Term low = narrow_count_of_ones(terms, term_extract(terms, a, 0, width / 2));
    Term high = narrow_count_of_ones(terms, term_extract(terms, a, width / 2, width - width / 2));
    low = term_zext(terms, low, count_width);
    return term_add(terms, low, term_zext(terms, high, count_width));
}

Term term_count_ones(Terms *terms, Term a) {
    return term_zext(terms, narrow_count_of_ones(terms, a), term_width(terms, a));
}

static Term count_zeros(Terms *terms, Term a, bool leading) {
    uint32_t width = term_width(terms, a), count_width = g_bit_storage(width);
    Term count = term_unsigned(terms, count_width, width);
    for (uint32_t i = width; i-- > 0;) {
        Term bit = term_bit(terms, a, leading ? width - 1 - i : i);
        count = term_ite(terms, bit, term_unsigned(terms, count_width, i), count);
    }
    return term_zext(terms, count, width);
}

Term term_count_leading_zeros(Terms *terms, Term a) {
    return count_zeros(terms, a, true);
}

Term term_count_trailing_zeros(Terms *terms, Term a) {
    return count_zeros(terms, a, false);
}

Term term_reverse(Terms *terms, Term a, uint32_t group_width) {
    Term reversed = NO_TERM;
    for (uint32_t lowest = 0; lowest < term_width(terms, a); lowest += group_width)
        reversed = term_concat(terms, reversed, term_extract(terms, a, lowest, group_width));
    return reversed;
}
