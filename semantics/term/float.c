#include "semantics/term/float.h"

#include <string.h>

// How many selections deep the choice of a NaN is looked for.
enum {
    DEEPEST_SELECTION = 6
};

static const FloatFormat BINARY64 = {64, 11};

static Term magnitude_bits(Terms *terms, Term a) {
    return term_extract(terms, a, 0, term_width(terms, a) - 1);
}

static Term exponent_field(Terms *terms, FloatFormat format, Term a) {
    return term_extract(terms, a, float_fraction_bits(format), format.exponent_bits);
}

static Term fraction_field(Terms *terms, FloatFormat format, Term a) {
    return term_extract(terms, a, 0, float_fraction_bits(format));
}

static Term with_exponent_field(Terms *terms, FloatFormat format, Term field, Term fraction) {
    field = term_zext(terms, field, format.exponent_bits);
    return term_concat(terms, TERM_FALSE, term_concat(terms, field, fraction));
}

Term float_infinity(Terms *terms, FloatFormat format) {
    Term field = term_ones(terms, format.exponent_bits);
    return with_exponent_field(terms, format, field, term_zero(terms, float_fraction_bits(format)));
}

Term float_quiet_nan(Terms *terms, FloatFormat format) {
    Term field = term_ones(terms, format.exponent_bits);
    return with_exponent_field(terms, format, field,
                               term_signed_min(terms, float_fraction_bits(format)));
}

Term float_of_double(Terms *terms, FloatFormat format, double value) {
    uint64_t encoding;
    memcpy(&encoding, &value, sizeof encoding);
    return float_convert(terms, format, BINARY64, term_unsigned(terms, 64, encoding));
}

// The same bits may be a NaN only in another format.
static Term strip_nan(Terms *terms, Term a, uint32_t exponent_bits, uint32_t depth) {
    TermShape shape = term_shape(terms, a);
    if (shape.op == TERM_WITH_NAN && term_exponent_bits(shape.parameter) == exponent_bits)
        return shape.operands[0];
    if (shape.op != TERM_ITE || depth == DEEPEST_SELECTION)
        return a;
    Term then = strip_nan(terms, shape.operands[1], exponent_bits, depth + 1);
    return term_ite(terms, shape.operands[0], then,
                    strip_nan(terms, shape.operands[2], exponent_bits, depth + 1));
}

Term float_up_to_nan(Terms *terms, FloatFormat format, Term a) {
    return strip_nan(terms, a, format.exponent_bits, 0);
}

static Term operation(Terms *terms, TermOp op, FloatFormat format, Term a, Term b, Term c) {
    return term_make(terms, (TermShape){op, format.width, {a, b, c}, format.exponent_bits});
}

Term float_with_nan(Terms *terms, FloatFormat format, Term a, Term nan) {
    return operation(terms, TERM_WITH_NAN, format, float_up_to_nan(terms, format, a), nan, NO_TERM);
}

static Term has_top_exponent(Terms *terms, FloatFormat format, Term a) {
    Term field = exponent_field(terms, format, a);
    return term_eq(terms, field, term_ones(terms, format.exponent_bits));
}

// What is under a change of sign, if the term is no more than that.
static Term without_sign_change(Terms *terms, Term a) {
    TermShape magnitude = term_shape(terms, magnitude_bits(terms, a));
    bool is_whole = magnitude.op == TERM_EXTRACT && magnitude.parameter == 0 &&
                    term_width(terms, magnitude.operands[0]) == term_width(terms, a);
    return is_whole ? magnitude.operands[0] : a;
}

Term float_is_nan(Terms *terms, FloatFormat format, Term a) {
    a = float_up_to_nan(terms, format, a);
    TermShape shape = term_shape(terms, without_sign_change(terms, a));
    if (term_exponent_bits(shape.parameter) == format.exponent_bits) {
        Term operand = shape.operands[0];
        FloatFormat from = {term_width(terms, operand), term_second_parameter(shape.parameter)};
        if (shape.op == TERM_FROM_UNSIGNED)
            return TERM_FALSE;
        if (shape.op == TERM_FROUND || shape.op == TERM_FCONVERT)
            return float_is_nan(terms, shape.op == TERM_FROUND ? format : from, operand);
    }
    Term top = has_top_exponent(terms, format, a);
    return term_and_not(terms, top, term_is_zero(terms, fraction_field(terms, format, a)));
}

Term float_is_signalling(Terms *terms, FloatFormat format, Term a) {
    Term quiet = term_bit(terms, a, float_fraction_bits(format) - 1);
    return term_and_not(terms, float_is_nan(terms, format, a), quiet);
}

Term float_is_infinite(Terms *terms, FloatFormat format, Term a) {
    a = float_up_to_nan(terms, format, a);
    Term top = has_top_exponent(terms, format, a);
    return term_and(terms, top, term_is_zero(terms, fraction_field(terms, format, a)));
}

Term float_is_zero(Terms *terms, FloatFormat format, Term a) {
    return term_is_zero(terms, magnitude_bits(terms, float_up_to_nan(terms, format, a)));
}

static Term has_least_exponent(Terms *terms, FloatFormat format, Term a) {
    return term_is_zero(terms, exponent_field(terms, format, float_up_to_nan(terms, format, a)));
}

Term float_is_subnormal(Terms *terms, FloatFormat format, Term a) {
    Term least = has_least_exponent(terms, format, a);
    return term_and_not(terms, least, float_is_zero(terms, format, a));
}

Term float_in_classes(Terms *terms, FloatFormat format, Term a, unsigned classes) {
    Term number = float_up_to_nan(terms, format, a), negative = term_sign(terms, number);
    Term top = has_top_exponent(terms, format, number);
    Term normal = term_not(terms, term_or(terms, top, has_least_exponent(terms, format, number)));
    Term infinite = float_is_infinite(terms, format, number);
    Term subnormal = float_is_subnormal(terms, format, number);
    Term by_magnitude[] = {infinite, normal, subnormal, float_is_zero(terms, format, number)};
    Term quiet = term_bit(terms, a, float_fraction_bits(format) - 1);
    Term wanted = term_ite(terms, quiet, term_bool(classes & CLASS_QUIET_NAN),
                           term_bool(classes & CLASS_SIGNALLING_NAN));
    Term result = term_and(terms, wanted, float_is_nan(terms, format, a));
    for (unsigned i = 0; i < 4; i++) {
        wanted = term_ite(terms, negative, term_bool(classes & CLASS_NEGATIVE_INFINITY << i),
                          term_bool(classes & CLASS_POSITIVE_INFINITY >> i));
        result = term_or(terms, result, term_and(terms, wanted, by_magnitude[i]));
    }
    return result;
}

static Term is_ordered(Terms *terms, FloatFormat format, Term a, Term b) {
    Term a_is_nan = float_is_nan(terms, format, a);
    return term_not(terms, term_or(terms, a_is_nan, float_is_nan(terms, format, b)));
}

static Term both_zero(Terms *terms, FloatFormat format, Term a, Term b) {
    Term a_is_zero = float_is_zero(terms, format, a);
    return term_and(terms, a_is_zero, float_is_zero(terms, format, b));
}

Term float_less(Terms *terms, FloatFormat format, Term a, Term b) {
    a = float_up_to_nan(terms, format, a);
    b = float_up_to_nan(terms, format, b);
    Term x = magnitude_bits(terms, a), y = magnitude_bits(terms, b),
         b_negative = term_sign(terms, b);
    Term apart = term_not(terms, both_zero(terms, format, a, b));
    Term if_negative = term_ite(terms, b_negative, term_ult(terms, y, x), apart);
    Term if_positive = term_and_not(terms, term_ult(terms, x, y), b_negative);
    Term less = term_ite(terms, term_sign(terms, a), if_negative, if_positive);
    return term_and(terms, is_ordered(terms, format, a, b), less);
}

Term float_equal(Terms *terms, FloatFormat format, Term a, Term b) {
    a = float_up_to_nan(terms, format, a);
    b = float_up_to_nan(terms, format, b);
    Term same = term_eq(terms, a, b);
    same = term_or(terms, same, both_zero(terms, format, a, b));
    return term_and(terms, is_ordered(terms, format, a, b), same);
}

// The sign is flipped if `sign` is NO_TERM. Going inside keeps the choice of a NaN outermost.
static Term change_sign(Terms *terms, Term a, Term sign, uint32_t depth) {
    TermShape shape = term_shape(terms, a);
    bool hides_nan = shape.op == TERM_ITE && depth < DEEPEST_SELECTION &&
                     (term_op(terms, shape.operands[1]) == TERM_WITH_NAN ||
                      term_op(terms, shape.operands[2]) == TERM_WITH_NAN);
    if (shape.op == TERM_WITH_NAN || hides_nan) {
        for (uint32_t i = hides_nan; i < term_op_arity(shape.op); i++)
            shape.operands[i] = change_sign(terms, shape.operands[i], sign, depth + 1);
        return term_make(terms, shape);
    }
    sign = sign ? sign : term_not(terms, term_sign(terms, a));
    return term_concat(terms, sign, magnitude_bits(terms, a));
}

Term float_with_sign(Terms *terms, Term a, Term sign) {
    return change_sign(terms, a, sign, 0);
}

Term float_negate(Terms *terms, Term a) {
    return change_sign(terms, a, NO_TERM, 0);
}

Term float_abs(Terms *terms, Term a) {
    return change_sign(terms, a, TERM_FALSE, 0);
}

Term float_add(Terms *terms, FloatFormat format, Term a, Term b) {
    a = float_up_to_nan(terms, format, a);
    b = float_up_to_nan(terms, format, b);
    Term negative_zero = term_signed_min(terms, format.width);
    if (a == negative_zero || b == negative_zero)
        return a == negative_zero ? b : a;
    if (a == b)
        return float_multiply(terms, format, a, float_of_double(terms, format, 2));
    return operation(terms, TERM_FADD, format, a, b, NO_TERM);
}

// 1 / a, if `a` is a positive constant and that is exact; else NO_TERM.
static Term exact_reciprocal(Terms *terms, FloatFormat format, Term a) {
    uint64_t field;
    if (!term_is_constant(terms, a) ||
        term_is_zero(terms, fraction_field(terms, format, a)) != TERM_TRUE ||
        !term_as_unsigned(terms, exponent_field(terms, format, a), &field) || field == 0 ||
        field >= 2 * (uint64_t)float_bias(format))
        return NO_TERM;
    return operation(terms, TERM_FDIV, format, float_of_double(terms, format, 1), a, NO_TERM);
}

// Rounding to nearest is symmetric, so signs are taken out and all of (+-a) op (+-b) share one
// term.
static Term on_magnitudes(Terms *terms, TermOp op, FloatFormat format, Term a, Term b) {
    a = float_up_to_nan(terms, format, a);
    b = float_up_to_nan(terms, format, b);
    Term sign = term_sign(terms, a), x = float_abs(terms, a), y = float_abs(terms, b);
    Term one = float_of_double(terms, format, 1);
    if (op != TERM_FREM)
        sign = term_xor(terms, sign, term_sign(terms, b));
    Term reciprocal = op == TERM_FDIV ? exact_reciprocal(terms, format, y) : NO_TERM;
    if (reciprocal) {
        op = TERM_FMUL;
        y = reciprocal;
    }
    if (op == TERM_FMUL && (x == one || y == one))
        return float_with_sign(terms, x == one ? y : x, sign);
    return float_with_sign(terms, operation(terms, op, format, x, y, NO_TERM), sign);
}

Term float_multiply(Terms *terms, FloatFormat format, Term a, Term b) {
    return on_magnitudes(terms, TERM_FMUL, format, a, b);
}

Term float_divide(Terms *terms, FloatFormat format, Term a, Term b) {
    return on_magnitudes(terms, TERM_FDIV, format, a, b);
}

Term float_remainder(Terms *terms, FloatFormat format, Term a, Term b) {
    return on_magnitudes(terms, TERM_FREM, format, a, b);
}

Term float_fma(Terms *terms, FloatFormat format, Term a, Term b, Term c) {
    a = float_up_to_nan(terms, format, a);
    b = float_up_to_nan(terms, format, b);
    c = float_up_to_nan(terms, format, c);
    Term sign = term_sign(terms, a), x = float_abs(terms, a), y = float_abs(terms, b);
    Term one = float_of_double(terms, format, 1);
    sign = term_xor(terms, sign, term_sign(terms, b));
    if (x == one || y == one)
        return float_add(terms, format, float_multiply(terms, format, a, b), c);
    if (c == term_signed_min(terms, format.width))
        return float_multiply(terms, format, a, b);
    return operation(terms, TERM_FMA, format, float_with_sign(terms, x < y ? x : y, sign),
                     x < y ? y : x, c);
}

Term float_sqrt(Terms *terms, FloatFormat format, Term a) {
    return operation(terms, TERM_FSQRT, format, float_up_to_nan(terms, format, a), NO_TERM,
                     NO_TERM);
}

Term float_round(Terms *terms, FloatFormat format, Term a, Rounding rounding) {
    a = float_up_to_nan(terms, format, a);
    TermShape inner = term_shape(terms, without_sign_change(terms, a));
    if ((inner.op == TERM_FROUND || inner.op == TERM_FROM_UNSIGNED) &&
        term_exponent_bits(inner.parameter) == format.exponent_bits)
        return a;
    uint32_t parameter = term_float_parameter(format.exponent_bits, rounding);
    return term_make(terms, (TermShape){TERM_FROUND, format.width, {a}, parameter});
}

static bool holds_every_value_of(FloatFormat wide, FloatFormat narrow) {
    return wide.exponent_bits >= narrow.exponent_bits &&
           float_fraction_bits(wide) >= float_fraction_bits(narrow);
}

Term float_convert(Terms *terms, FloatFormat to, FloatFormat from, Term a) {
    a = float_up_to_nan(terms, from, a);
    if (to.width == from.width && to.exponent_bits == from.exponent_bits)
        return a;
    Term sign = term_sign(terms, a);
    TermShape inner = term_shape(terms, without_sign_change(terms, a));
    FloatFormat first = {term_width(terms, inner.operands[0]),
                         term_second_parameter(inner.parameter)};
    if (inner.op == TERM_FCONVERT && term_exponent_bits(inner.parameter) == from.exponent_bits &&
        holds_every_value_of(from, first))
        return float_convert(terms, to, first, float_with_sign(terms, inner.operands[0], sign));
    uint32_t parameter = term_float_parameter(to.exponent_bits, from.exponent_bits);
    TermShape shape = {TERM_FCONVERT, to.width, {float_abs(terms, a)}, parameter};
    return float_with_sign(terms, term_make(terms, shape), sign);
}

// In this format every finite value is normal, and stays so when scaled by up to 4 * bias + width.
static FloatFormat with_wide_exponent(FloatFormat format) {
    return (FloatFormat){format.width + 4, format.exponent_bits + 4};
}

Term float_scale(Terms *terms, FloatFormat format, Term a, Term exponent) {
    FloatFormat wide = with_wide_exponent(format);
    uint32_t width = term_width(terms, exponent) + wide.exponent_bits;
    exponent = term_sext(terms, exponent, width);
    // Past this, every nonzero finite value overflows or vanishes anyway.
    Term most = term_signed(terms, width, 2 * float_bias(format) + format.width);
    Term least = term_negate(terms, most);
    exponent = term_ite(terms, term_slt(terms, most, exponent), most, exponent);
    exponent = term_ite(terms, term_slt(terms, exponent, least), least, exponent);
    Term field = term_add(terms, exponent, term_signed(terms, width, float_bias(wide)));
    Term power =
        with_exponent_field(terms, wide, field, term_zero(terms, float_fraction_bits(wide)));
    Term product = float_multiply(terms, wide, float_convert(terms, wide, format, a), power);
    return float_convert(terms, format, wide, product);
}

Term float_split(Terms *terms, FloatFormat format, Term a, uint32_t exponent_width,
                 Term *exponent) {
    a = float_up_to_nan(terms, format, a);
    FloatFormat wide = with_wide_exponent(format);
    Term normal = float_convert(terms, wide, format, a), zero = float_is_zero(terms, format, a);
    Term field = exponent_field(terms, wide, normal);
    Term unbiased = term_sub(terms, field, term_like(terms, field, float_bias(wide) - 1));
    unbiased = term_sext(terms, unbiased, exponent_width);
    *exponent = term_ite(terms, zero, term_zero(terms, exponent_width), unbiased);
    Term half = term_like(terms, field, float_bias(format) - 1);
    Term fraction = with_exponent_field(terms, format, half, fraction_field(terms, wide, normal));
    fraction = float_with_sign(terms, fraction, term_sign(terms, a));
    return term_ite(terms, term_or(terms, zero, has_top_exponent(terms, format, a)), a, fraction);
}

Term float_of_integer(Terms *terms, FloatFormat format, Term a, bool is_signed) {
    while (is_signed && term_op(terms, a) == TERM_SEXT)
        a = term_operand(terms, a, 0);
    Term sign = is_signed ? term_sign(terms, a) : TERM_FALSE;
    Term magnitude = is_signed ? term_magnitude(terms, a) : a;
    return float_with_sign(
        terms, operation(terms, TERM_FROM_UNSIGNED, format, magnitude, NO_TERM, NO_TERM), sign);
}

Term float_to_integer(Terms *terms, FloatFormat format, Term a, uint32_t width, bool is_signed) {
    a = float_up_to_nan(terms, format, a);
    TermShape shape = {TERM_TO_UNSIGNED, width, {float_abs(terms, a)}, format.exponent_bits};
    Term magnitude = term_make(terms, shape),
         negative = is_signed ? term_sign(terms, a) : TERM_FALSE;
    return term_ite(terms, negative, term_negate(terms, magnitude), magnitude);
}

// The least magnitude that is at least `bound`, a constant integer.
static Term least_float_from(Terms *terms, FloatFormat format, Term bound) {
    Term nearest = float_of_integer(terms, format, bound, false);
    Term back = float_to_integer(terms, format, nearest, term_width(terms, bound), false);
    bool rounded_down = float_is_infinite(terms, format, nearest) == TERM_FALSE &&
                        term_ult(terms, back, bound) == TERM_TRUE;
    return magnitude_bits(terms, term_add(terms, nearest, term_like(terms, nearest, rounded_down)));
}

Term float_fits_integer(Terms *terms, FloatFormat format, Term a, uint32_t width, bool is_signed) {
    a = float_up_to_nan(terms, format, a);
    Term above = term_power_of_two(terms, width + 2, is_signed ? width - 1 : width);
    Term below = term_like(terms, above, 1);
    if (is_signed)
        below = term_add(terms, above, below);
    Term magnitude = magnitude_bits(terms, a);
    Term if_negative = term_ult(terms, magnitude, least_float_from(terms, format, below));
    Term if_positive = term_ult(terms, magnitude, least_float_from(terms, format, above));
    return term_ite(terms, term_sign(terms, a), if_negative, if_positive);
}

Term float_payload(Terms *terms, FloatFormat format, Term nan, uint32_t width) {
    uint32_t own = float_fraction_bits(format);
    if (own >= width)
        return term_extract(terms, nan, own - width, width);
    return term_concat(terms, fraction_field(terms, format, nan), term_zero(terms, width - own));
}
