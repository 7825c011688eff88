#include "semantics/shader/intrinsics.h"

#include "semantics/shader/estimates.h"
#include "semantics/shader/regrouping.h"
#include "semantics/values/floats.h"

#include <math.h>

static Manner manner_of(const Operation *operation, const Lane *in) {
    uint64_t manner = MANNER_SEALED;
    term_as_unsigned(operation->terms, in[operation->count - 1].bits, &manner);
    return (Manner)manner;
}

static Term with_plain_nan(const Operation *operation, Term number) {
    FloatFormat format = floats_result_format(operation);
    return float_with_nan(operation->terms, format, number,
                          float_quiet_nan(operation->terms, format));
}

static Term by_ieee(const Operation *operation, Algebra algebra, Term a, Term b) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    if (algebra == ALGEBRA_NEGATE)
        return float_negate(terms, a);
    Term x = float_up_to_nan(terms, format, a), y = float_up_to_nan(terms, format, b);
    Term number =
        algebra == ALGEBRA_MULTIPLY ? float_multiply(terms, format, x, y)
        : algebra == ALGEBRA_DIVIDE
            ? float_divide(terms, format, x, y)
            : float_add(terms, format, x, algebra == ALGEBRA_SUBTRACT ? float_negate(terms, y) : y);
    return number == x ? a : number == y ? b : with_plain_nan(operation, number);
}

// A target that drops NoContraction or gains RelaxedPrecision allows more, so it must not match.
static Term in_manner(const Operation *operation, Term result, Manner manner) {
    if (operation->encoder->world->oracle || term_is_constant(operation->terms, result))
        return result;
    if (manner & MANNER_SEALED)
        result = regroup_hide(operation, "sealed", result);
    return manner & MANNER_COARSE ? regroup_hide(operation, "coarse", result) : result;
}

static bool may_regroup(const Operation *operation, Manner manner) {
    const World *world = operation->encoder->world;
    return !world->oracle && !world->options.strict_floats && !(manner & MANNER_SEALED);
}

static Term calculate(const Operation *operation, Algebra algebra, Term a, Term b, Manner manner) {
    Term exact = by_ieee(operation, algebra, a, b);
    if (estimates_are_kept(operation))
        return estimate_arithmetic(operation, algebra, a, b, exact, manner);
    Term regrouped = may_regroup(operation, manner) && !term_is_constant(operation->terms, exact)
                         ? regroup(operation, algebra, a, b, manner & MANNER_COARSE)
                         : NO_TERM;
    if (regrouped)
        return regrouped;
    return exact == a || exact == b ? exact : in_manner(operation, exact, manner);
}

static Lane arithmetic(const Operation *operation, const Lane *in) {
    return lane_of_bits(calculate(operation, operation->variant, in[0].bits,
                                  in[operation->count - 2].bits, manner_of(operation, in)));
}

// Vulkan gives it the precision of a product and a sum.
static Lane multiply_add(const Operation *operation, const Lane *in) {
    Manner manner = manner_of(operation, in) & ~MANNER_EXACT;
    if (may_regroup(operation, manner) || estimates_are_kept(operation))
        return lane_of_bits(
            calculate(operation, ALGEBRA_ADD,
                      calculate(operation, ALGEBRA_MULTIPLY, in[0].bits, in[1].bits, manner),
                      in[2].bits, manner));
    Term fused = float_fma(operation->terms, floats_result_format(operation), in[0].bits,
                           in[1].bits, in[2].bits);
    return lane_of_bits(in_manner(operation, with_plain_nan(operation, fused), manner));
}

static double same(double x) {
    return x;
}

// GLSL leaves these open: which way a half rounds, and the others where they give a NaN here.
static double nearest(double x) {
    return fabs(x - trunc(x)) == 0.5 ? NAN : round(x);
}

static double power(double x, double y) {
    return x < 0 || (x == 0 && y <= 0) ? NAN : pow(x, y);
}

static double angle(double y, double x) {
    return y == 0 && x <= 0 ? NAN : atan2(y, x);
}

// X(enumerator, name, curve, function)
// clang-format off
#define FUNCTIONS_OF_ONE(X)                                                                        \
    X(ABS, "abs", FAITHFUL, fabs)        X(FLOOR, "floor", STEPS, floor)                           \
    X(CEIL, "ceil", STEPS, ceil)         X(TRUNC, "trunc", STEPS, trunc)                           \
    X(EVEN, "even", STEPS, nearbyint)    X(ROUND, "round", STEPS, nearest)                         \
    X(SQRT, "sqrt", ROOT, sqrt)          X(CONVERT, "convert", ROOT, same)                         \
    X(EXP, "exp", SMOOTH, exp)           X(EXP2, "exp2", SMOOTH, exp2)                             \
    X(LOG, "log", SMOOTH, log)           X(LOG2, "log2", SMOOTH, log2)                             \
    X(SIN, "sin", PERIODIC, sin)         X(COS, "cos", PERIODIC, cos)                              \
    X(TAN, "tan", PERIODIC, tan)         X(ASIN, "asin", SMOOTH, asin)                             \
    X(ACOS, "acos", SMOOTH, acos)        X(ATAN, "atan", SMOOTH, atan)                             \
    X(SINH, "sinh", SMOOTH, sinh)        X(COSH, "cosh", SMOOTH, cosh)                             \
    X(TANH, "tanh", SMOOTH, tanh)        X(ASINH, "asinh", SMOOTH, asinh)                          \
    X(ACOSH, "acosh", SMOOTH, acosh)     X(ATANH, "atanh", SMOOTH, atanh)
#define FUNCTIONS_OF_TWO(X)                                                                        \
    X(LEAST, "min", FAITHFUL, fmin)      X(GREATEST, "max", FAITHFUL, fmax)                        \
    X(POW, "pow", SMOOTH, power)         X(ATAN2, "atan2", SMOOTH, angle)

#define ENUMERATOR(enumerator, ...) FUNCTION_##enumerator,
enum { FUNCTIONS_OF_ONE(ENUMERATOR) FUNCTIONS_OF_TWO(ENUMERATOR) };

#define OF_ONE(enumerator, name, curve, function) {name, CURVE_##curve, function, NULL},
#define OF_TWO(enumerator, name, curve, function) {name, CURVE_##curve, NULL, function},
static const ShaderFunction FUNCTIONS[] = {FUNCTIONS_OF_ONE(OF_ONE) FUNCTIONS_OF_TWO(OF_TWO)};
// clang-format on

// A NaN operand is passed over, as NMin asks and FMin allows.
static Term extreme(const Operation *operation, Term first, Term second) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    Term a = MIN(first, second), b = MAX(first, second);
    Term takes_b = operation->variant == FUNCTION_LEAST ? float_less(terms, format, b, a)
                                                        : float_less(terms, format, a, b);
    return term_ite(terms, term_or(terms, takes_b, float_is_nan(terms, format, a)), b, a);
}

// NO_TERM for one that is not correctly rounded.
static Term defined_exactly(const Operation *operation, Term a, Term b) {
    static const Rounding ROUNDINGS[] = {ROUND_DOWN, ROUND_UP, ROUND_TO_ZERO, ROUND_EVEN};
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    uint32_t function = operation->variant;
    if (function == FUNCTION_ABS)
        return float_abs(terms, a);
    if (function == FUNCTION_LEAST || function == FUNCTION_GREATEST)
        return extreme(operation, a, b);
    if (function == FUNCTION_CONVERT)
        return with_plain_nan(operation,
                              float_convert(terms, format, floats_operand_format(operation, 0), a));
    if (function <= FUNCTION_EVEN)
        return with_plain_nan(operation,
                              float_round(terms, format, a, ROUNDINGS[function - FUNCTION_FLOOR]));
    return NO_TERM;
}

// What the C library gives also where GLSL leaves the result open.
static double even_if_open(uint32_t function, double x, double y, double otherwise) {
    return function == FUNCTION_POW     ? pow(x, y)
           : function == FUNCTION_ATAN2 ? atan2(x, y)
           : function == FUNCTION_ROUND ? round(x)
                                        : otherwise;
}

// Of constants it is what the C library gives, which is within any precision that Vulkan asks for.
static Lane function_of(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    const ShaderFunction *function = &FUNCTIONS[operation->variant];
    FloatFormat format = floats_result_format(operation);
    Term a = in[0].bits, b = in[operation->count - 2].bits;
    Term result = defined_exactly(operation, a, b);
    Term likely = NO_TERM;
    double x, y;
    if (!result && float_as_double(terms, format, a, &x) && float_as_double(terms, format, b, &y)) {
        double number = function->of_one ? function->of_one(x) : function->of_two(x, y);
        result = isnan(number) ? NO_TERM : float_of_double(terms, format, number);
        likely = float_of_double(terms, format, even_if_open(operation->variant, x, y, number));
    }
    Manner manner = manner_of(operation, in);
    if (estimates_are_kept(operation))
        return lane_of_bits(estimate_function(
            operation, function, a, b, result ? result : float_quiet_nan(terms, format), manner));
    if (!result) {
        result = regroup_hide(operation, function->name, term_concat(terms, a, b));
        result = likely ? regroup_open(operation, result, likely) : result;
    }
    return lane_of_bits(in_manner(operation, result, manner & MANNER_COARSE));
}

// The third operand is what comparing the first two gave.
static Lane decided(const Operation *operation, const Lane *in) {
    return lane_of_bits(estimates_are_kept(operation)
                            ? estimate_comparison(operation, in[0].bits, in[1].bits, in[2].bits)
                            : in[2].bits);
}

// For a float whose every bit matters.
static Lane certain(const Operation *operation, const Lane *in) {
    if (!estimates_are_kept(operation) || estimate_is_certain(operation, 0))
        return in[0];
    return lane_of_bits(estimate_left_open(operation));
}

// For one that is stored, or passed to an event.
static Lane observed(const Operation *operation, const Lane *in) {
    return lane_of_bits(estimates_are_kept(operation) ? estimate_observed(operation, in[0].bits)
                                                      : in[0].bits);
}

// Named by the callee. The variant says whether it is truly arbitrary, as a texture is, or only not
// modelled. A replay takes one that is arbitrary to be flat around its operands.
static Lanes uninterpreted(const Operation *operation) {
    Terms *terms = operation->terms;
    bool is_replay = estimates_are_kept(operation), is_known = operation->variant;
    Lane all = lane_of_bits(TERM_FALSE);
    for (uint32_t i = 0; i < operation->count; i++) {
        Lane operand = operation->operands[i].items[0];
        if (is_replay && operation->types[i]->kind == TYPE_FLOAT) {
            Term cell = estimate_cell(operation, i);
            is_known &= cell != NO_TERM;
            operand.bits = cell ? cell : operand.bits;
        }
        is_known &= term_is_constant(terms, operand.bits);
        all = (Lane){term_concat(terms, all.bits, operand.bits),
                     term_or(terms, all.poison, operand.poison), NO_TERM};
    }
    const char *name = operation->instruction->call->callee->name;
    all.bits = is_replay && !is_known ? estimate_left_open(operation)
                                      : regroup_hide(operation, name, all.bits);
    return lanes_of_one(operation->encoder->arena, all);
}

#define ROW_OF_ONE(enumerator, name, ...)                                                          \
    LANES("shader." name, "fFn", function_of, FUNCTION_##enumerator),
#define ROW_OF_TWO(enumerator, name, ...)                                                          \
    LANES("shader." name, "FFFn", function_of, FUNCTION_##enumerator),

// clang-format off
const Intrinsic SHADER_INTRINSICS[] = {
    LANES("shader.neg", "FFn", arithmetic, ALGEBRA_NEGATE),
    LANES("shader.add", "FFFn", arithmetic, ALGEBRA_ADD),
    LANES("shader.sub", "FFFn", arithmetic, ALGEBRA_SUBTRACT),
    LANES("shader.mul", "FFFn", arithmetic, ALGEBRA_MULTIPLY),
    LANES("shader.div", "FFFn", arithmetic, ALGEBRA_DIVIDE),
    LANES("shader.fma", "FFFFn", multiply_add, 0),
    FUNCTIONS_OF_ONE(ROW_OF_ONE)
    FUNCTIONS_OF_TWO(ROW_OF_TWO)
    LANES("shader.decided", "bFFb", decided, 0),
    LANES("shader.certain", "FF", certain, 0),
    LANES("shader.observed", "FF", observed, 0),
    WHOLE("shader.arbitrary", NULL, uninterpreted, true),
    WHOLE("shader.unmodelled", NULL, uninterpreted, false),
    {0}};
// clang-format on
