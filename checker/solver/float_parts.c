#include "checker/solver/float_parts.h"

Encoding encoding_of_result(Terms *terms, TermShape shape) {
    uint32_t exponent_bits = term_exponent_bits(shape.parameter);
    return (Encoding){terms, exponent_bits, shape.width - exponent_bits};
}

Encoding encoding_of_operand(Terms *terms, TermShape shape) {
    uint32_t exponent_bits = shape.op == TERM_FCONVERT ? term_second_parameter(shape.parameter)
                                                       : term_exponent_bits(shape.parameter);
    return (Encoding){terms, exponent_bits, term_width(terms, shape.operands[0]) - exponent_bits};
}

static Term magnitude_with_exponent(Encoding encoding, int64_t exponent) {
    Terms *terms = encoding.terms;
    Term field = term_signed(terms, encoding.exponent_bits, exponent);
    return term_concat(terms, field, term_zero(terms, encoding.precision - 1));
}

Term magnitude_of_zero(Encoding encoding) {
    return magnitude_with_exponent(encoding, 0);
}

Term magnitude_of_one(Encoding encoding) {
    return magnitude_with_exponent(encoding, encoding_bias(encoding));
}

Term magnitude_of_infinity(Encoding encoding) {
    return magnitude_with_exponent(encoding, -1);
}

Term canonical_nan(Encoding encoding) {
    Terms *terms = encoding.terms;
    Term quiet = term_power_of_two(terms, encoding.precision - 1, encoding.precision - 2);
    Term magnitude = term_concat(terms, term_ones(terms, encoding.exponent_bits), quiet);
    return term_concat(terms, TERM_FALSE, magnitude);
}

FloatParts float_parts(Encoding encoding, Term bits) {
    Terms *terms = encoding.terms;
    uint32_t fraction_bits = encoding.precision - 1;
    FloatParts parts = {.bits = bits, .sign = term_sign(terms, bits)};
    parts.magnitude = term_extract(terms, bits, 0, encoding.exponent_bits + fraction_bits);
    parts.exponent = term_extract(terms, bits, fraction_bits, encoding.exponent_bits);
    parts.fraction = term_extract(terms, bits, 0, fraction_bits);
    Term is_special = term_eq(terms, parts.exponent, term_ones(terms, encoding.exponent_bits));
    Term is_round = term_is_zero(terms, parts.fraction);
    parts.is_nan = term_and_not(terms, is_special, is_round);
    parts.is_infinite = term_and(terms, is_special, is_round);
    parts.is_zero = term_and(terms, term_is_zero(terms, parts.exponent), is_round);
    parts.is_finite = term_not(terms, is_special);
    return parts;
}

static Term both_or_both(Terms *terms, Term a, Term b, Term c, Term d) {
    Term first = term_and(terms, a, b);
    return term_or(terms, first, term_and(terms, c, d));
}

// IEEE 754-2019, 7.2.
static Term is_invalid(Terms *terms, TermOp op, const FloatParts *x) {
    switch (op) {
    case TERM_FADD: {
        Term infinities = term_and(terms, x[0].is_infinite, x[1].is_infinite);
        return term_and(terms, infinities, term_xor(terms, x[0].sign, x[1].sign));
    }
    case TERM_FMUL:
        return both_or_both(terms, x[0].is_zero, x[1].is_infinite, x[0].is_infinite, x[1].is_zero);
    case TERM_FDIV:
        return both_or_both(terms, x[0].is_zero, x[1].is_zero, x[0].is_infinite, x[1].is_infinite);
    case TERM_FREM:
        return term_or(terms, x[0].is_infinite, x[1].is_zero);
    case TERM_FSQRT:
        return term_and_not(terms, x[0].sign, x[0].is_zero);
    case TERM_FMA: {
        FloatParts addends[2] = {{.sign = term_xor(terms, x[0].sign, x[1].sign)}, x[2]};
        addends[0].is_infinite = term_or(terms, x[0].is_infinite, x[1].is_infinite);
        Term invalid_product = is_invalid(terms, TERM_FMUL, x);
        return term_or(terms, invalid_product, is_invalid(terms, TERM_FADD, addends));
    }
    default:
        return TERM_FALSE;
    }
}

Term float_gives_nan(Terms *terms, TermShape shape) {
    if (shape.op == TERM_FROM_UNSIGNED)
        return TERM_FALSE;
    FloatParts operands[3] = {0};
    Term has_nan = TERM_FALSE;
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++) {
        operands[i] = float_parts(encoding_of_operand(terms, shape), shape.operands[i]);
        has_nan = term_or(terms, has_nan, operands[i].is_nan);
    }
    return term_or(terms, has_nan, is_invalid(terms, shape.op, operands));
}
