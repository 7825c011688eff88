#include "checker/solver/soft_float.h"

#include "checker/solver/unpacked_float.h"

#include <glib.h>

// The dividend of a remainder is as wide as the exponent's range.
enum {
    MAX_REMAINDER_EXPONENT_BITS = 8
};

// An operation whose operands have the encoding of its result. NaNs are the caller's concern.
typedef struct {
    Terms *terms;
    Encoding encoding;
    uint32_t exponent_width;
    FloatParts a, b, c;
} Operation;

static Term plus(Terms *terms, Term a, int64_t constant) {
    return term_add(terms, a, term_like(terms, a, constant));
}

// `usual`, unless the result is an infinity or a zero of that sign.
static Term unless_extreme(Encoding encoding, Term is_infinite, Term is_zero, Term usual) {
    Terms *terms = encoding.terms;
    FloatParts parts = float_parts(encoding, usual);
    Term magnitude = term_ite(terms, is_zero, magnitude_of_zero(encoding), parts.magnitude);
    magnitude = term_ite(terms, is_infinite, magnitude_of_infinity(encoding), magnitude);
    return term_concat(terms, parts.sign, magnitude);
}

// For a number that is not zero. The leading one is a constant, which shortens the circuits.
static Unpacked unpack_normalised(const Operation *op, FloatParts parts) {
    Terms *terms = op->terms;
    Unpacked number = unpacked_normalise(terms, unpack(op->encoding, parts, op->exponent_width));
    Term fraction = term_extract(terms, number.significand, 0, op->encoding.precision - 1);
    number.significand = term_concat(terms, TERM_TRUE, fraction);
    return number;
}

// For a product or quotient of normalised numbers, which has at most one leading zero.
static Unpacked normalise_by_one(Terms *terms, Unpacked number) {
    uint32_t rest = term_width(terms, number.significand) - 1;
    Term is_short = term_not(terms, term_sign(terms, number.significand));
    Term shifted =
        term_concat(terms, term_extract(terms, number.significand, 0, rest - 1), TERM_FALSE);
    Term fraction =
        term_ite(terms, is_short, shifted, term_extract(terms, number.significand, 0, rest));
    number.significand = term_concat(terms, TERM_TRUE, fraction);
    number.exponent = term_sub(terms, number.exponent,
                               term_zext(terms, is_short, term_width(terms, number.exponent)));
    return number;
}

static Unpacked choose(Terms *terms, Term condition, Unpacked then, Unpacked otherwise) {
    then.sign = term_ite(terms, condition, then.sign, otherwise.sign);
    then.exponent = term_ite(terms, condition, then.exponent, otherwise.exponent);
    then.significand = term_ite(terms, condition, then.significand, otherwise.significand);
    return then;
}

// Three more bits (guard, round and sticky) are enough to round as if the sum were exact.
static Term round_sum(const Operation *op, Unpacked x, Unpacked y, Term x_is_smaller) {
    Terms *terms = op->terms;
    uint32_t width = term_width(terms, x.significand) + 3;
    Unpacked large = unpacked_resize(terms, choose(terms, x_is_smaller, y, x), width);
    Unpacked small = unpacked_resize(terms, choose(terms, x_is_smaller, x, y), width);
    Term gap = term_sub(terms, large.exponent, small.exponent);
    Term addend = term_zext(terms, unpacked_align(terms, small.significand, gap), width + 1);

    // a - b is ~(~a + b), so one adder serves both.
    Term flip = term_sext(terms, term_xor(terms, x.sign, y.sign), width + 1);
    Term augend = term_xor(terms, term_zext(terms, large.significand, width + 1), flip);
    Unpacked sum = {.significand = term_xor(terms, term_add(terms, augend, addend), flip)};
    Term sign_of_zero = term_and(terms, x.sign, y.sign);
    sum.sign = term_ite(terms, term_is_zero(terms, sum.significand), sign_of_zero, large.sign);
    sum.exponent = plus(terms, large.exponent, 1);
    return unpacked_round(op->encoding, unpacked_normalise(terms, sum), true);
}

static Term add(const Operation *op) {
    Terms *terms = op->terms;
    Unpacked x = unpack(op->encoding, op->a, op->exponent_width);
    Unpacked y = unpack(op->encoding, op->b, op->exponent_width);
    Term sum = round_sum(op, x, y, term_ult(terms, op->a.magnitude, op->b.magnitude));
    sum = term_ite(terms, op->b.is_infinite, op->b.bits, sum);
    return term_ite(terms, op->a.is_infinite, op->a.bits, sum);
}

static Unpacked exact_product(const Operation *op) {
    Terms *terms = op->terms;
    uint32_t width = 2 * op->encoding.precision;
    Unpacked x = unpack_normalised(op, op->a);
    Unpacked y = unpack_normalised(op, op->b);
    Unpacked product = {.sign = term_xor(terms, x.sign, y.sign)};
    product.exponent =
        plus(terms, term_add(terms, x.exponent, y.exponent), 1 - encoding_bias(op->encoding));
    Term factor = term_zext(terms, x.significand, width);
    product.significand = term_mul(terms, factor, term_zext(terms, y.significand, width));
    return normalise_by_one(terms, product);
}

static Term multiply(const Operation *op) {
    Term is_infinite = term_or(op->terms, op->a.is_infinite, op->b.is_infinite);
    Term is_zero = term_or(op->terms, op->a.is_zero, op->b.is_zero);
    return unless_extreme(op->encoding, is_infinite, is_zero,
                          unpacked_round(op->encoding, exact_product(op), true));
}

static Term fused_multiply_add(const Operation *op) {
    Terms *terms = op->terms;
    Unpacked x = exact_product(op);
    Unpacked y = unpacked_normalise(terms, unpack(op->encoding, op->c, op->exponent_width));
    y = unpacked_resize(terms, y, 2 * op->encoding.precision);
    Term x_key = term_concat(terms, x.exponent, x.significand);
    Term is_smaller = term_slt(terms, x_key, term_concat(terms, y.exponent, y.significand));
    Term sum = round_sum(op, x, y, term_and_not(terms, is_smaller, op->c.is_zero));

    Term zero_sign = term_and(terms, x.sign, y.sign);
    Term zero = term_concat(terms, zero_sign, magnitude_of_zero(op->encoding));
    Term without_product = term_ite(terms, op->c.is_zero, zero, op->c.bits);
    sum = term_ite(terms, term_or(terms, op->a.is_zero, op->b.is_zero), without_product, sum);
    sum = term_ite(terms, op->c.is_infinite, op->c.bits, sum);
    Term infinity = term_concat(terms, x.sign, magnitude_of_infinity(op->encoding));
    return term_ite(terms, term_or(terms, op->a.is_infinite, op->b.is_infinite), infinity, sum);
}

static Term divide(const Operation *op) {
    Terms *terms = op->terms;
    uint32_t precision = op->encoding.precision;
    uint32_t width = 2 * precision + 1;
    Unpacked x = unpack_normalised(op, op->a);
    Unpacked y = unpack_normalised(op, op->b);
    Term dividend = unpacked_resize(terms, x, width).significand;
    Term divisor = term_zext(terms, y.significand, width);
    Term digits =
        term_extract(terms, term_binary(terms, TERM_UDIV, dividend, divisor), 0, precision + 2);
    Term is_exact = term_is_zero(terms, term_binary(terms, TERM_UREM, dividend, divisor));
    Unpacked quotient = {.sign = term_xor(terms, x.sign, y.sign)};
    quotient.exponent =
        plus(terms, term_sub(terms, x.exponent, y.exponent), encoding_bias(op->encoding));
    quotient.significand = term_concat(terms, digits, term_not(terms, is_exact));
    Term is_infinite = term_or(terms, op->a.is_infinite, op->b.is_zero);
    Term is_zero = term_or(terms, op->a.is_zero, op->b.is_infinite);
    return unless_extreme(op->encoding, is_infinite, is_zero,
                          unpacked_round(op->encoding, normalise_by_one(terms, quotient), true));
}

static Term modulo(const Operation *op) {
    Terms *terms = op->terms;
    uint32_t precision = op->encoding.precision;
    uint32_t width = precision + (1U << op->encoding.exponent_bits);
    Unpacked x = unpack(op->encoding, op->a, op->exponent_width);
    Unpacked y = unpack(op->encoding, op->b, op->exponent_width);
    Term gap =
        term_extract(terms, term_sub(terms, x.exponent, y.exponent), 0, op->encoding.exponent_bits);
    gap = term_zext(terms, gap, width);
    Term dividend = term_binary(terms, TERM_SHL, term_zext(terms, x.significand, width), gap);
    Term rest = term_binary(terms, TERM_UREM, dividend, term_zext(terms, y.significand, width));
    Unpacked result = {x.sign, y.exponent, term_extract(terms, rest, 0, precision)};
    Term reduced = unpacked_round(op->encoding, unpacked_normalise(terms, result), true);
    return term_ite(terms, term_ult(terms, op->a.magnitude, op->b.magnitude), op->a.bits, reduced);
}

// Digit by digit: one bit of the root for each two of the radicand, and then a sticky bit.
static Term sticky_root(Terms *terms, Term radicand) {
    uint32_t digits = term_width(terms, radicand) / 2;
    Term root = TERM_FALSE;
    Term rest = TERM_FALSE;
    for (uint32_t i = 0; i < digits; i++) {
        rest = term_concat(terms, rest, term_extract(terms, radicand, 2 * (digits - 1 - i), 2));
        Term trial = term_concat(terms, root, term_unsigned(terms, 2, 1));
        Term fits = term_ule(terms, trial, rest);
        rest = term_ite(terms, fits, term_sub(terms, rest, trial), rest);
        rest = term_extract(terms, rest, 0, i + 2);
        root = term_concat(terms, root, fits);
    }
    Term is_inexact = term_not(terms, term_is_zero(terms, rest));
    return term_concat(terms, term_extract(terms, root, 0, digits), is_inexact);
}

static Term square_root(const Operation *op) {
    Terms *terms = op->terms;
    uint32_t width = 2 * (op->encoding.precision + 1);
    Unpacked x = unpack_normalised(op, op->a);
    Term doubled = plus(terms, x.exponent, encoding_bias(op->encoding));
    Term high = unpacked_resize(terms, x, width).significand;
    Term low = term_zext(terms, unpacked_resize(terms, x, width - 1).significand, width);
    Unpacked root = {.sign = TERM_FALSE};
    root.significand = sticky_root(terms, term_ite(terms, term_bit(terms, doubled, 0), high, low));
    root.exponent = term_binary(terms, TERM_ASHR, doubled, term_like(terms, doubled, 1));
    bool may_underflow = encoding_bias(op->encoding) <= op->encoding.precision;
    Term rounded = unpacked_round(op->encoding, root, may_underflow);
    return term_ite(terms, term_or(terms, op->a.is_zero, op->a.is_infinite), op->a.bits, rounded);
}

// For a magnitude of at least one: adds to the encoding, and clears the bits below the unit.
static Term round_large(const Operation *op, Rounding rounding, Term goes_outward) {
    Terms *terms = op->terms;
    Term magnitude = op->a.magnitude;
    uint32_t width = term_width(terms, magnitude);
    Term scale = term_zext(terms, plus(terms, op->a.exponent, -encoding_bias(op->encoding)), width);
    Term fraction_mask = term_zext(terms, term_ones(terms, op->encoding.precision - 1), width);
    Term mask = term_binary(terms, TERM_LSHR, fraction_mask, scale);
    Term one = term_like(terms, mask, 1);
    Term below_half = term_binary(terms, TERM_LSHR, mask, one);
    Term half = term_xor(terms, mask, below_half);
    Term increment = half;
    if (rounding == ROUND_EVEN) {
        Term unit = term_and(terms, magnitude, term_binary(terms, TERM_SHL, half, one));
        increment = term_ite(terms, term_is_zero(terms, unit), below_half, half);
    } else if (rounding != ROUND_AWAY) {
        increment = term_and(terms, mask, term_sext(terms, goes_outward, width));
    }
    return term_and_not(terms, term_add(terms, magnitude, increment), mask);
}

static Term round_to_integral(const Operation *op, Rounding rounding) {
    Terms *terms = op->terms;
    Encoding encoding = op->encoding;
    Term magnitude = op->a.magnitude;
    Term one = magnitude_of_one(encoding);
    // With a bias of one, a half is subnormal.
    uint32_t step = encoding.precision - (encoding_bias(encoding) > 1 ? 1 : 2);
    Term half = term_sub(terms, one, term_power_of_two(terms, term_width(terms, one), step));
    Term goes_outward = TERM_FALSE;
    if (rounding == ROUND_UP || rounding == ROUND_DOWN)
        goes_outward = term_xor(terms, op->a.sign, term_bool(rounding == ROUND_UP));
    Term reaches_one = term_and_not(terms, goes_outward, op->a.is_zero);
    if (rounding == ROUND_EVEN)
        reaches_one = term_ult(terms, half, magnitude);
    else if (rounding == ROUND_AWAY)
        reaches_one = term_ule(terms, half, magnitude);
    Term small = term_ite(terms, reaches_one, one, magnitude_of_zero(encoding));
    Term large = round_large(op, rounding, goes_outward);
    return term_concat(terms, op->a.sign,
                       term_ite(terms, term_ult(terms, magnitude, one), small, large));
}

static Term convert(Encoding to, Encoding from, Term bits) {
    Terms *terms = to.terms;
    FloatParts parts = float_parts(from, bits);
    uint32_t exponent_width = unpacked_exponent_width(MAX(to.exponent_bits, from.exponent_bits),
                                                      MAX(to.precision, from.precision));
    int64_t gain = encoding_bias(to) - encoding_bias(from);
    Unpacked number = unpack(from, parts, exponent_width);
    if (gain > 0)
        number = unpacked_normalise(terms, number);
    number.exponent = plus(terms, number.exponent, gain);
    bool may_underflow = gain != 0 && gain < from.precision;
    return unless_extreme(to, parts.is_infinite, TERM_FALSE,
                          unpacked_round(to, number, may_underflow));
}

static Term from_unsigned(Encoding encoding, Term integer) {
    Terms *terms = encoding.terms;
    uint32_t width = term_width(terms, integer);
    Term exponent = term_signed(terms, unpacked_exponent_width(encoding.exponent_bits, width),
                                encoding_bias(encoding) + width - 1);
    return unpacked_round(
        encoding, unpacked_normalise(terms, (Unpacked){TERM_FALSE, exponent, integer}), false);
}

static Term to_unsigned(Encoding encoding, Term bits, uint32_t width) {
    Terms *terms = encoding.terms;
    FloatParts parts = float_parts(encoding, bits);
    Term scale =
        term_zext(terms, parts.exponent, unpacked_exponent_width(encoding.exponent_bits, width));
    scale = plus(terms, scale, -encoding_bias(encoding));
    Term fits =
        term_and(terms, parts.is_finite, term_ult(terms, scale, term_like(terms, scale, width)));
    uint32_t wide = width + encoding.precision - 1;
    Term amount = term_zext(terms, term_extract(terms, scale, 0, g_bit_storage(width - 1)), wide);
    Term significand = term_zext(terms, term_concat(terms, TERM_TRUE, parts.fraction), wide);
    Term integer = term_extract(terms, term_binary(terms, TERM_SHL, significand, amount),
                                encoding.precision - 1, width);
    return term_ite(terms, fits, integer, term_zero(terms, width));
}

static Term with_nan(const Operation *op) {
    Terms *terms = op->terms;
    Term magnitude = float_parts(op->encoding, canonical_nan(op->encoding)).magnitude;
    Term quieted = term_concat(terms, op->b.sign, magnitude);
    return term_ite(terms, op->a.is_nan, term_ite(terms, op->b.is_nan, op->b.bits, quieted),
                    op->a.bits);
}

static Operation operation_of(Terms *terms, TermShape shape) {
    Encoding encoding = encoding_of_result(terms, shape);
    Operation op = {.terms = terms, .encoding = encoding};
    op.exponent_width = unpacked_exponent_width(encoding.exponent_bits, encoding.precision + 2);
    FloatParts *parts[] = {&op.a, &op.b, &op.c};
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++)
        *parts[i] = float_parts(encoding, shape.operands[i]);
    return op;
}

static Term number_result(Terms *terms, TermShape shape) {
    if (shape.op == TERM_FROM_UNSIGNED)
        return from_unsigned(encoding_of_result(terms, shape), shape.operands[0]);
    if (shape.op == TERM_FCONVERT)
        return convert(encoding_of_result(terms, shape), encoding_of_operand(terms, shape),
                       shape.operands[0]);
    Operation op = operation_of(terms, shape);
    switch (shape.op) {
    case TERM_FADD:
        return add(&op);
    case TERM_FMUL:
        return multiply(&op);
    case TERM_FDIV:
        return divide(&op);
    case TERM_FREM:
        return modulo(&op);
    case TERM_FMA:
        return fused_multiply_add(&op);
    case TERM_FSQRT:
        return square_root(&op);
    default:
        return round_to_integral(&op, (Rounding)term_second_parameter(shape.parameter));
    }
}

Term soft_float(Terms *terms, TermShape shape) {
    if (shape.op == TERM_TO_UNSIGNED)
        return to_unsigned(encoding_of_operand(terms, shape), shape.operands[0], shape.width);
    if (shape.op == TERM_WITH_NAN) {
        Operation op = operation_of(terms, shape);
        return with_nan(&op);
    }
    Encoding encoding = encoding_of_result(terms, shape);
    if (shape.op == TERM_FREM && encoding.exponent_bits > MAX_REMAINDER_EXPONENT_BITS)
        return NO_TERM;
    Term gives_nan = float_gives_nan(terms, shape);
    Term number = number_result(terms, shape);
    return term_ite(terms, gives_nan, canonical_nan(encoding), number);
}
