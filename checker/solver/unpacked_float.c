#include "checker/solver/unpacked_float.h"

#include <glib.h>

uint32_t unpacked_exponent_width(uint32_t exponent_bits, uint32_t significand_width) {
    return MAX(exponent_bits, g_bit_storage(significand_width) + 2) + 2;
}

Unpacked unpack(Encoding encoding, FloatParts parts, uint32_t exponent_width) {
    Terms *terms = encoding.terms;
    Term is_subnormal = term_is_zero(terms, parts.exponent);
    Term exponent =
        term_or(terms, parts.exponent, term_zext(terms, is_subnormal, encoding.exponent_bits));
    Unpacked number = {parts.sign, term_zext(terms, exponent, exponent_width), NO_TERM};
    number.significand = term_concat(terms, term_not(terms, is_subnormal), parts.fraction);
    return number;
}

Unpacked unpacked_normalise(Terms *terms, Unpacked number) {
    uint32_t width = term_width(terms, number.significand);
    if (width == 1)
        return number;
    Term count = NO_TERM;
    for (uint32_t step = 1U << (g_bit_storage(width - 1) - 1); step; step /= 2) {
        Term is_short =
            term_is_zero(terms, term_extract(terms, number.significand, width - step, step));
        Term rest = term_extract(terms, number.significand, 0, width - step);
        Term shifted = term_concat(terms, rest, term_zero(terms, step));
        number.significand = term_ite(terms, is_short, shifted, number.significand);
        count = term_concat(terms, count, is_short);
    }
    count = term_zext(terms, count, term_width(terms, number.exponent));
    number.exponent = term_sub(terms, number.exponent, count);
    return number;
}

// Without its `count` lowest bits, which is less than all of them.
static Term drop_sticky(Terms *terms, Term significand, uint32_t count) {
    uint32_t kept = term_width(terms, significand) - count - 1;
    Term sticky =
        term_not(terms, term_is_zero(terms, term_extract(terms, significand, 0, count + 1)));
    return kept ? term_concat(terms, term_extract(terms, significand, count + 1, kept), sticky)
                : sticky;
}

Unpacked unpacked_resize(Terms *terms, Unpacked number, uint32_t width) {
    uint32_t present = term_width(terms, number.significand);
    if (present < width)
        number.significand =
            term_concat(terms, number.significand, term_zero(terms, width - present));
    else if (present > width)
        number.significand = drop_sticky(terms, number.significand, present - width);
    return number;
}

Term unpacked_align(Terms *terms, Term significand, Term amount) {
    uint32_t width = term_width(terms, significand);
    uint32_t stages = g_bit_storage(width - 1);
    Term excess = term_extract(terms, amount, stages, term_width(terms, amount) - stages);
    Term is_overlong = term_not(terms, term_is_zero(terms, excess));
    for (uint32_t stage = 0; stage < stages; stage++) {
        Term shifts = term_or(terms, term_bit(terms, amount, stage), is_overlong);
        Term shifted = term_zext(terms, drop_sticky(terms, significand, 1U << stage), width);
        significand = term_ite(terms, shifts, shifted, significand);
    }
    return significand;
}

Term unpacked_round(Encoding encoding, Unpacked number, bool may_underflow) {
    Terms *terms = encoding.terms;
    Term significand = unpacked_resize(terms, number, encoding.precision + 2).significand;
    if (may_underflow) {
        Term shortfall = term_sub(terms, term_like(terms, number.exponent, 1), number.exponent);
        Term none = term_like(terms, shortfall, 0);
        Term amount = term_ite(terms, term_sign(terms, shortfall), none, shortfall);
        significand = unpacked_align(terms, significand, amount);
    }
    Term is_normal = term_sign(terms, significand);
    Term field = term_extract(terms, number.exponent, 0, encoding.exponent_bits);
    field = term_ite(terms, is_normal, field, term_like(terms, field, 0));
    Term truncated =
        term_concat(terms, field, term_extract(terms, significand, 2, encoding.precision - 1));

    // The carry runs on into the exponent, and from the largest number to infinity.
    Term sticky = term_bit(terms, significand, 0);
    Term breaks_tie = term_or(terms, sticky, term_bit(terms, significand, 2));
    Term rounds_up = term_and(terms, term_bit(terms, significand, 1), breaks_tie);
    Term rounded =
        term_add(terms, truncated, term_zext(terms, rounds_up, term_width(terms, truncated)));
    Term largest = term_like(terms, number.exponent, 2 * encoding_bias(encoding));
    Term overflows = term_and(terms, is_normal, term_slt(terms, largest, number.exponent));
    return term_concat(terms, number.sign,
                       term_ite(terms, overflows, magnitude_of_infinity(encoding), rounded));
}
