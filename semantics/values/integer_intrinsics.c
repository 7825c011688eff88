// Integer intrinsics (LangRef, "Bit Manipulation Intrinsics" to "Fixed Point Arithmetic
// Intrinsics").
#include "semantics/release.h"
#include "semantics/values/integers.h"

static Term saturated(Terms *terms, Opcode opcode, bool is_signed, Term a) {
    uint32_t width = term_width(terms, a);
    if (!is_signed)
        return term_like(terms, a, opcode == OP_SUB ? 0 : -1);
    return term_ite(terms, term_sign(terms, a), term_signed_min(terms, width),
                    term_signed_max(terms, width));
}

Lane integer_saturating(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Opcode opcode = operation->variant & VARIANT_OPCODE;
    bool is_signed = operation->variant & VARIANT_SIGNED;
    Term a = in[0].bits, b = in[1].bits;
    Lane result = lane_of_bits(term_ite(terms, integer_overflows(terms, opcode, a, b, is_signed),
                                        saturated(terms, opcode, is_signed, a),
                                        integer_wrapping(terms, opcode, a, b)));
    if (opcode == OP_SHL)
        result.poison = term_ult(terms, term_like(terms, a, term_width(terms, a) - 1), b);
    return result;
}

Lanes integer_with_overflow(const Operation *operation) {
    Terms *terms = operation->terms;
    Opcode opcode = operation->variant & VARIANT_OPCODE;
    const Lanes *in = operation_read(operation);
    Lanes result = lanes_new(operation->encoder->arena, 2 * in->count);
    for (uint32_t i = 0; i < in->count; i++) {
        Lane a = in[0].items[i], b = in[1].items[i];
        Term poison = term_or(terms, a.poison, b.poison);
        Term overflows =
            integer_overflows(terms, opcode, a.bits, b.bits, operation->variant & VARIANT_SIGNED);
        result.items[i] = (Lane){integer_wrapping(terms, opcode, a.bits, b.bits), poison, NO_TERM};
        result.items[in->count + i] = (Lane){overflows, poison, NO_TERM};
    }
    return result;
}

// An inexact product may be rounded either way.
Lane integer_fixed_product(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    bool is_signed = operation->variant & VARIANT_SIGNED;
    Term (*extend)(Terms *, Term, uint32_t) = is_signed ? term_sext : term_zext;
    uint32_t width = term_width(terms, in[0].bits), wide = 2 * width + 1;
    Term product =
        term_mul(terms, extend(terms, in[0].bits, wide), extend(terms, in[1].bits, wide));
    Term scale = term_zext(terms, in[2].bits, wide);
    Term floor = term_binary(terms, TERM_ASHR, product, scale);
    Term inexact = term_ne(terms, term_binary(terms, TERM_SHL, floor, scale), product);
    Term up = term_and(terms, inexact,
                       encoder_choose_for(operation->encoder, CHOICE_UNSPECIFIED, 1, product));
    Term rounded = term_add(terms, floor, term_zext(terms, up, wide));
    Term result = term_zext(terms, rounded, width);
    Term overflows = term_ne(terms, extend(terms, result, wide), rounded);
    if (!(operation->variant & VARIANT_SATURATES)) {
        encoder_hazard(operation->encoder,
                       term_and_not(terms, overflows, term_or(terms, in[0].poison, in[1].poison)),
                       "overflow in a fixed-point product");
        return lane_of_bits(result);
    }
    Term limit =
        saturated(terms, OP_MUL, is_signed, term_extract(terms, rounded, wide - width, width));
    return lane_of_bits(term_ite(terms, overflows, limit, result));
}

Lane integer_three_way(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    TermOp less = operation->variant & VARIANT_SIGNED ? TERM_SLT : TERM_ULT;
    uint32_t width = type_scalar(operation->type)->bits;
    Term greater = term_zext(terms, term_binary(terms, less, in[1].bits, in[0].bits), width);
    return lane_of_bits(term_ite(terms, term_binary(terms, less, in[0].bits, in[1].bits),
                                 term_ones(terms, width), greater));
}

Lane integer_extreme(const Operation *operation, const Lane *in) {
    // In a fixed order, so that swapped operands give the same term.
    Term a = MIN(in[0].bits, in[1].bits), b = MAX(in[0].bits, in[1].bits);
    Term first = integer_compare(operation->terms, operation->variant, a, b);
    return lane_of_bits(term_ite(operation->terms, first, a, b));
}

Lane integer_funnel_shift(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    uint32_t width = term_width(terms, in[0].bits);
    bool left = operation->variant == OP_SHL;
    if (width == 1)
        return lane_of_bits(in[left ? 0 : 1].bits);
    Term amount = term_binary(terms, TERM_UREM, in[2].bits, term_unsigned(terms, width, width));
    Term both = term_concat(terms, in[0].bits, in[1].bits);
    Term shifted =
        term_binary(terms, left ? TERM_SHL : TERM_LSHR, both, term_zext(terms, amount, 2 * width));
    return lane_of_bits(term_extract(terms, shifted, left ? width : 0, width));
}

Lane integer_count_zeros(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Term a = in[0].bits, forbidden = term_and(terms, in[1].bits, term_is_zero(terms, a));
    Term count = operation->variant == OP_SHL ? term_count_leading_zeros(terms, a)
                                              : term_count_trailing_zeros(terms, a);
    if (release_has(&operation->encoder->world->options, RULE_COUNT_OF_ZERO_IS_POISON))
        return (Lane){count, forbidden, NO_TERM};
    Term undef = undef_bits(terms, term_width(terms, a), encoder_unused_index(operation->encoder));
    return lane_of_bits(term_ite(terms, forbidden, undef, count));
}

Lane integer_reverse(const Operation *operation, const Lane *in) {
    if (term_width(operation->terms, in[0].bits) % operation->variant) {
        encoder_unsupported(operation->encoder, "a byte swap of part of a byte");
        return in[0];
    }
    return lane_of_bits(term_reverse(operation->terms, in[0].bits, operation->variant));
}

Lane integer_abs(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Term least = term_eq(terms, in[0].bits, term_signed_min(terms, term_width(terms, in[0].bits)));
    return (Lane){term_magnitude(terms, in[0].bits), term_and(terms, in[1].bits, least), NO_TERM};
}

Lane integer_count_ones(const Operation *operation, const Lane *in) {
    return lane_of_bits(term_count_ones(operation->terms, in[0].bits));
}

Lane integer_carryless_product(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Term a = MIN(in[0].bits, in[1].bits), b = MAX(in[0].bits, in[1].bits);
    Term zero = term_like(terms, a, 0), product = zero;
    for (uint32_t i = 0; i < term_width(terms, a); i++) {
        Term shifted = term_binary(terms, TERM_SHL, a, term_like(terms, a, i));
        product = term_xor(terms, product, term_ite(terms, term_bit(terms, b, i), shifted, zero));
    }
    return lane_of_bits(product);
}
