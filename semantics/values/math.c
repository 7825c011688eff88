// Each function is arbitrary but for what the C standard's Annex F fixes, its symmetry, and results
// that are exactly representable.
#include "semantics/values/math.h"

#include "semantics/values/floats.h"

#include <math.h>

static const char *const NAMES[] = {
#define X(enumerator, name) name,
    MATH_FUNCTIONS(X)
#undef X
};

typedef struct {
    const Operation *operation;
    Terms *terms;
    FloatFormat format;
} Math;

static Math math_of(const Operation *operation) {
    return (Math){operation, operation->terms, floats_result_format(operation)};
}

static Term number(const Math *math, double value) {
    return float_of_double(math->terms, math->format, value);
}

// Any number that is not a NaN.
static Term arbitrary(const Math *math, const char *name, Term argument) {
    Term result = encoder_approximate(math->operation->encoder, name,
                                      type_scalar(math->operation->type), argument);
    return term_ite(math->terms, float_is_nan(math->terms, math->format, result), number(math, 1),
                    result);
}

// `result`, unless `x` equals `at`.
static Term except_at(const Math *math, Term x, double at, double value, Term result) {
    return term_ite(math->terms, float_equal(math->terms, math->format, x, number(math, at)),
                    number(math, value), result);
}

static Term nan_if(const Math *math, Term condition, Term result) {
    return term_ite(math->terms, condition, float_quiet_nan(math->terms, math->format), result);
}

static Term exponential(const Math *math, MathFunction function, Term x) {
    Term result = float_abs(math->terms, arbitrary(math, NAMES[function], x));
    result = except_at(math, x, -INFINITY, 0, except_at(math, x, INFINITY, INFINITY, result));
    return except_at(math, x, 0, 1, result);
}

static Term logarithm(const Math *math, MathFunction function, Term x) {
    Term result = except_at(math, x, 1, 0, arbitrary(math, NAMES[function], x));
    result = except_at(math, x, 0, -INFINITY, except_at(math, x, INFINITY, INFINITY, result));
    return nan_if(math, float_less(math->terms, math->format, x, number(math, 0)), result);
}

static Term circular(const Math *math, MathFunction function, Term x) {
    Terms *terms = math->terms;
    Term magnitude = float_abs(terms, x);
    Term result = arbitrary(math, NAMES[function], function == MATH_ACOS ? x : magnitude);
    if (function == MATH_COS || function == MATH_COSH) {
        result = except_at(math, x, 0, 1, result);
    } else if (function != MATH_ACOS) {
        result = except_at(math, x, 0, 0, result);
        result = float_with_sign(terms, result,
                                 term_xor(terms, term_sign(terms, result), term_sign(terms, x)));
    }
    if (function == MATH_ASIN || function == MATH_ACOS)
        return nan_if(math, float_less(terms, math->format, number(math, 1), magnitude), result);
    bool is_periodic = function == MATH_SIN || function == MATH_COS || function == MATH_TAN;
    return is_periodic ? nan_if(math, float_is_infinite(terms, math->format, x), result) : result;
}

static Term unary(const Math *math, MathFunction function, Term x) {
    Term result = (function <= MATH_EXP10   ? exponential
                   : function <= MATH_LOG10 ? logarithm
                                            : circular)(math, function, x);
    return nan_if(math, float_is_nan(math->terms, math->format, x), result);
}

Lane math_unary(const Operation *operation, const Lane *in) {
    Math math = math_of(operation);
    return floats_result(operation, in,
                         unary(&math, operation->variant, floats_operand(operation, in, 0)));
}

// The powers that one correctly rounded operation gives; else NO_TERM.
static Term simple_power(const Math *math, Term x, Term y) {
    Terms *terms = math->terms;
    if (y == number(math, 1))
        return x;
    if (y == number(math, 2))
        return float_multiply(terms, math->format, x, x);
    if (y == number(math, -1))
        return float_divide(terms, math->format, number(math, 1), x);
    if (y == number(math, 0.5))
        return except_at(math, x, -INFINITY, INFINITY,
                         float_abs(terms, float_sqrt(terms, math->format, x)));
    if (x == number(math, 2) || x == number(math, 0.5))
        return unary(math, MATH_EXP2, x == number(math, 2) ? y : float_negate(terms, y));
    return x == number(math, 10) ? unary(math, MATH_EXP10, y) : NO_TERM;
}

static Term either_is_nan(const Math *math, Term x, Term y) {
    return term_or(math->terms, float_is_nan(math->terms, math->format, x),
                   float_is_nan(math->terms, math->format, y));
}

Lane math_pow(const Operation *operation, const Lane *in) {
    Math math = math_of(operation);
    Terms *terms = operation->terms;
    Term x = floats_signed_operand(operation, in, 0), y = floats_operand(operation, in, 1);
    Term result = simple_power(&math, x, y);
    if (!result) {
        result = encoder_approximate(operation->encoder, "pow", type_scalar(operation->type),
                                     term_concat(terms, x, y));
        result = nan_if(&math, either_is_nan(&math, x, y), result);
        result = except_at(&math, y, 0, 1, except_at(&math, x, 1, 1, result));
    }
    return floats_result(operation, in, result);
}

Lane math_powi(const Operation *operation, const Lane *in) {
    Math math = math_of(operation);
    Terms *terms = operation->terms;
    Term x = floats_signed_operand(operation, in, 0), n = in[1].bits;
    int64_t power;
    bool is_small = term_as_signed(terms, n, &power) && power >= -1 && power <= 2 && power != 0;
    Term result = is_small ? simple_power(&math, x, number(&math, (double)power)) : NO_TERM;
    if (!result) {
        Term magnitude = arbitrary(&math, "powi", term_concat(terms, float_abs(terms, x), n));
        result = float_with_sign(terms, magnitude,
                                 term_and(terms, term_sign(terms, x), term_bit(terms, n, 0)));
        result = nan_if(&math, float_is_nan(terms, math.format, x), result);
        result = term_ite(terms, term_is_zero(terms, n), number(&math, 1), result);
    }
    return floats_result(operation, in, result);
}

Lane math_atan2(const Operation *operation, const Lane *in) {
    Math math = math_of(operation);
    Term y = floats_signed_operand(operation, in, 0), x = floats_signed_operand(operation, in, 1);
    Term result = arbitrary(&math, "atan2", term_concat(operation->terms, y, x));
    return floats_result(operation, in, nan_if(&math, either_is_nan(&math, x, y), result));
}
