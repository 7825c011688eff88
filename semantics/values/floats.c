// Floating-point instructions, and the intrinsics that IEEE 754 defines exactly.
#include "semantics/values/floats.h"

#include "semantics/release.h"
#include "semantics/values/extended.h"

Lane floats_negation(const Operation *operation, const Lane *in) {
    Term exact = float_negate(operation->terms, in[0].bits);
    return fast_math_rewrite(operation, ALGEBRA_NEGATE, in, exact,
                             floats_bitwise_result(operation, in, exact));
}

Lane floats_abs(const Operation *operation, const Lane *in) {
    return floats_bitwise_result(operation, in, float_abs(operation->terms, in[0].bits));
}

Lane floats_copysign(const Operation *operation, const Lane *in) {
    Term giver = floats_either_zero(operation->encoder, floats_result_format(operation), in[1].bits,
                                    term_bool(operation->flags & FLAG_NSZ));
    Term sign = term_sign(operation->terms, giver);
    return floats_bitwise_result(operation, in,
                                 float_with_sign(operation->terms, in[0].bits, sign));
}

Lane floats_is_class(const Operation *operation, const Lane *in) {
    uint64_t classes = 0;
    if (!term_as_unsigned(operation->terms, in[1].bits, &classes))
        encoder_unsupported(operation->encoder, "a class mask that is not constant");
    return lane_of_bits(float_in_classes(operation->terms, floats_operand_format(operation, 0),
                                         in[0].bits, (unsigned)classes));
}

static Term exact_arithmetic(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    Term a = floats_operand(operation, in, 0);
    if (operation->variant == OP_FDIV)
        return float_divide(terms, format, a, floats_signed_operand(operation, in, 1));
    Term b = floats_operand(operation, in, 1);
    if (operation->variant == OP_FMUL)
        return float_multiply(terms, format, a, b);
    if (operation->variant == OP_FREM)
        return float_remainder(terms, format, a, b);
    return float_add(terms, format, a, operation->variant == OP_FSUB ? float_negate(terms, b) : b);
}

Lane floats_arithmetic(const Operation *operation, const Lane *in) {
    static const Algebra ALGEBRAS[OP_UNKNOWN] = {[OP_FADD] = ALGEBRA_ADD,
                                                 [OP_FSUB] = ALGEBRA_SUBTRACT,
                                                 [OP_FMUL] = ALGEBRA_MULTIPLY,
                                                 [OP_FDIV] = ALGEBRA_DIVIDE};
    return floats_algebraic_result(operation, ALGEBRAS[operation->variant], in,
                                   exact_arithmetic(operation, in));
}

Lane floats_comparison(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_operand_format(operation, 0);
    Term a = floats_operand(operation, in, 0), b = floats_operand(operation, in, 1);
    Term unordered = term_or(terms, float_is_nan(terms, format, a), float_is_nan(terms, format, b));
    Term relations[] = {float_equal(terms, format, a, b), float_less(terms, format, b, a),
                        float_less(terms, format, a, b), unordered};
    // A predicate and its inverse are built from the same relations.
    Predicate predicate = operation->instruction->predicate;
    bool inverted = predicate & FCMP_UNO;
    unsigned wanted = inverted ? FCMP_TRUE ^ predicate : predicate;
    Term holds = wanted == FCMP_ORD ? term_not(terms, unordered) : TERM_FALSE;
    for (unsigned i = 0; i < 3 && wanted != FCMP_ORD; i++)
        if (wanted >> i & 1)
            holds = term_or(terms, holds, relations[i]);
    return (Lane){inverted ? term_not(terms, holds) : holds,
                  floats_forbidden_operands(operation, in), NO_TERM};
}

Lane floats_conversion(const Operation *operation, const Lane *in) {
    return floats_result(operation, in,
                         float_convert(operation->terms, floats_result_format(operation),
                                       floats_operand_format(operation, 0),
                                       floats_operand(operation, in, 0)));
}

// Poison where the number does not fit.
static Lane truncated(const Operation *operation, Term number, bool is_signed) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_operand_format(operation, 0);
    uint32_t width = type_scalar(operation->type)->bits;
    Term fits = float_fits_integer(terms, format, number, width, is_signed);
    return (Lane){float_to_integer(terms, format, number, width, is_signed), term_not(terms, fits),
                  NO_TERM};
}

Lane floats_to_integer(const Operation *operation, const Lane *in) {
    return truncated(operation, in[0].bits, operation->variant == OP_FPTOSI);
}

Lane floats_to_integer_saturating(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_operand_format(operation, 0);
    Term number = float_up_to_nan(terms, format, in[0].bits);
    Lane plain = floats_to_integer(operation, in);
    Term zero = term_like(terms, plain.bits, 0);
    Term least =
        operation->variant == OP_FPTOSI ? term_signed_min(terms, term_width(terms, zero)) : zero;
    Term limit = term_ite(terms, term_sign(terms, number), least, term_not(terms, least));
    limit = term_ite(terms, float_is_nan(terms, format, number), zero, limit);
    return lane_of_bits(term_ite(terms, plain.poison, limit, plain.bits));
}

Lane floats_round_to_integer(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Term number = float_round(terms, floats_operand_format(operation, 0),
                              floats_operand(operation, in, 0), operation->variant);
    Lane plain = truncated(operation, number, true);
    Term any = encoder_choose_for(operation->encoder, CHOICE_UNSPECIFIED,
                                  term_width(terms, plain.bits), number);
    return (Lane){term_ite(terms, plain.poison, any, plain.bits),
                  floats_forbidden_operands(operation, in), NO_TERM};
}

Lane floats_from_integer(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Lane result = lane_of_bits(float_of_integer(terms, floats_result_format(operation), in[0].bits,
                                                operation->variant == OP_SITOFP));
    if (operation->flags & FLAG_NNEG)
        result.poison = term_sign(terms, in[0].bits);
    return result;
}

Lane floats_round(const Operation *operation, const Lane *in) {
    return floats_result(operation, in,
                         float_round(operation->terms, floats_result_format(operation),
                                     floats_operand(operation, in, 0), operation->variant));
}

// For minnum a signalling NaN gives a NaN, unless it is treated as quiet, as any operation may.
// Passes rely on both, and the matter is unsettled upstream, so the target is taken to treat it as
// quiet.
static Term signals(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    Term signalling = term_or(terms, float_is_signalling(terms, format, in[0].bits),
                              float_is_signalling(terms, format, in[1].bits));
    if (signalling == TERM_FALSE || operation->flags & FLAG_NNAN)
        return TERM_FALSE;
    if (operation->encoder->options.side == SIDE_TARGET) {
        encoder_assume(operation->encoder,
                       "minnum and maxnum treat a signalling NaN as a quiet one");
        return TERM_FALSE;
    }
    Term key = term_concat(terms, MIN(in[0].bits, in[1].bits), MAX(in[0].bits, in[1].bits));
    return term_and(terms, signalling,
                    encoder_choose_for(operation->encoder, CHOICE_QUIETEN, 1, key));
}

Lane floats_extreme(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    Term first = floats_operand(operation, in, 0), second = floats_operand(operation, in, 1);
    Term a = MIN(first, second), b = MAX(first, second);
    Term a_is_nan = float_is_nan(terms, format, a), b_is_nan = float_is_nan(terms, format, b);
    Term zeros = term_and(terms, float_is_zero(terms, format, a), float_is_zero(terms, format, b));
    Term a_is_less = term_ite(terms, zeros, term_sign(terms, a), float_less(terms, format, a, b));
    Term result = operation->variant & EXTREME_GREATEST ? term_ite(terms, a_is_less, b, a)
                                                        : term_ite(terms, a_is_less, a, b);
    result = term_ite(terms, a_is_nan, b, term_ite(terms, b_is_nan, a, result));
    Term gives_nan = TERM_FALSE;
    if ((operation->variant & EXTREME_KIND) == EXTREME_PROPAGATING) {
        gives_nan = term_or(terms, a_is_nan, b_is_nan);
    } else if ((operation->variant & EXTREME_KIND) == EXTREME_NUM) {
        if (release_has(&operation->encoder->world->options, RULE_MINNUM_ORDERS_ZEROS))
            gives_nan = signals(operation, in);
        else
            result = floats_either_zero(operation->encoder, format, result,
                                        term_and(terms, zeros, term_ne(terms, a, b)));
    }
    return floats_result(operation, in,
                         term_ite(terms, gives_nan, float_quiet_nan(terms, format), result));
}

Lane floats_sqrt(const Operation *operation, const Lane *in) {
    return floats_result(operation, in,
                         float_sqrt(operation->terms, floats_result_format(operation),
                                    floats_operand(operation, in, 0)));
}

static Term fused(const Operation *operation, const Lane *in) {
    return float_fma(operation->terms, floats_result_format(operation),
                     floats_operand(operation, in, 0), floats_operand(operation, in, 1),
                     floats_operand(operation, in, 2));
}

Lane floats_fma(const Operation *operation, const Lane *in) {
    return floats_algebraic_result(operation, ALGEBRA_MULTIPLY_ADD, in, fused(operation, in));
}

Lane floats_fmuladd(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    Term product = float_multiply(terms, format, floats_operand(operation, in, 0),
                                  floats_operand(operation, in, 1));
    Term separate = float_add(terms, format, product, floats_operand(operation, in, 2));
    Term fuses = encoder_choose_for(operation->encoder, CHOICE_FUSE, 1, separate);
    return floats_algebraic_result(operation, ALGEBRA_MULTIPLY_ADD, in,
                                   term_ite(terms, fuses, fused(operation, in), separate));
}

// Unlike other operations, it must quieten a signalling NaN.
Lane floats_canonicalize(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    Lane quietened = in[0];
    quietened.bits = float_with_nan(terms, format, in[0].bits,
                                    term_or(terms, in[0].bits, float_quiet_nan(terms, format)));
    return floats_result(operation, &quietened, floats_operand(operation, in, 0));
}

Lane floats_ldexp(const Operation *operation, const Lane *in) {
    return floats_result(operation, in,
                         float_scale(operation->terms, floats_result_format(operation),
                                     floats_operand(operation, in, 0), in[1].bits));
}

Lanes floats_frexp(const Operation *operation) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    Lanes value = operation_read(operation)[0],
          result = lanes_new(operation->encoder->arena, 2 * value.count);
    uint32_t width = lane_type(operation->type, value.count)->bits;
    for (uint32_t i = 0; i < value.count; i++) {
        const Type *scalar = type_scalar(operation->types[0]);
        Term strays = TERM_FALSE;
        Lane in = extended_operand(operation->encoder, scalar, value.items[i], &strays);
        Term number = floats_operand(operation, &in, 0), exponent;
        Term split = float_split(terms, format, number, width, &exponent);
        Lane fraction =
            lane_poisoned_if(terms, floats_result(operation, &in, split), value.items[i].poison);
        Term unspecified = term_or(terms, float_is_nan(terms, format, number),
                                   float_is_infinite(terms, format, number));
        Term any = encoder_choose_for(operation->encoder, CHOICE_UNSPECIFIED, width, number);
        result.items[i] = extended_result(operation->encoder, scalar, fraction, strays);
        result.items[value.count + i] =
            (Lane){term_ite(terms, unspecified, any, exponent), fraction.poison, NO_TERM};
    }
    return result;
}
