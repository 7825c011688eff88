// Integer instructions (LangRef, "Binary Operations" to "Conversion Operations", and icmp).
#include "semantics/values/integers.h"

Term integer_wrapping(Terms *terms, Opcode opcode, Term a, Term b) {
    if (opcode == OP_SUB)
        return term_sub(terms, a, b);
    return term_binary(terms,
                       opcode == OP_ADD   ? TERM_ADD
                       : opcode == OP_MUL ? TERM_MUL
                                          : TERM_SHL,
                       a, b);
}

static Term shift_overflows(Terms *terms, Term a, Term amount, bool is_signed) {
    uint32_t width = term_width(terms, a);
    uint64_t by;
    // As a product, so that it is the same term as for the multiplication that it replaces.
    if (term_as_unsigned(terms, amount, &by) && by < width - is_signed)
        return term_mul_overflows(terms, a, term_power_of_two(terms, width, (uint32_t)by),
                                  is_signed);
    Term shifted = term_binary(terms, TERM_SHL, a, amount);
    return term_ne(terms, term_binary(terms, is_signed ? TERM_ASHR : TERM_LSHR, shifted, amount),
                   a);
}

Term integer_overflows(Terms *terms, Opcode opcode, Term a, Term b, bool is_signed) {
    switch (opcode) {
    case OP_ADD:
        return term_add_overflows(terms, a, b, is_signed);
    case OP_SUB:
        return term_sub_overflows(terms, a, b, is_signed);
    case OP_MUL:
        return term_mul_overflows(terms, a, b, is_signed);
    default:
        return shift_overflows(terms, a, b, is_signed);
    }
}

Lane integer_arithmetic(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Opcode opcode = operation->variant;
    Term a = in[0].bits, b = in[1].bits;
    Lane result = lane_of_bits(integer_wrapping(terms, opcode, a, b));
    if (operation->flags & FLAG_NUW)
        result = lane_poisoned_if(terms, result, integer_overflows(terms, opcode, a, b, false));
    if (operation->flags & FLAG_NSW)
        result = lane_poisoned_if(terms, result, integer_overflows(terms, opcode, a, b, true));
    return result;
}

Lane integer_division(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Opcode opcode = operation->variant;
    Term a = in[0].bits, b = in[1].bits;
    bool is_signed = opcode == OP_SDIV || opcode == OP_SREM;
    encoder_hazard(operation->encoder, in[1].poison, "division by poison");
    encoder_hazard(operation->encoder, undef_is_anything(operation->encoder->undef, b),
                   "division by undef");
    encoder_hazard(operation->encoder, term_is_zero(terms, b), "division by zero");
    if (is_signed) {
        Term least = term_eq(terms, a, term_signed_min(terms, term_width(terms, a)));
        Term by_minus_one = term_eq(terms, b, term_like(terms, b, -1));
        encoder_hazard(operation->encoder,
                       term_and(terms, by_minus_one, term_or(terms, least, in[0].poison)),
                       "overflow in a signed division");
    }
    TermOp remainder = is_signed ? TERM_SREM : TERM_UREM;
    if (opcode == OP_UREM || opcode == OP_SREM)
        return lane_of_bits(term_binary(terms, remainder, a, b));
    Lane result = lane_of_bits(term_binary(terms, is_signed ? TERM_SDIV : TERM_UDIV, a, b));
    if (operation->flags & FLAG_EXACT)
        result.poison = term_not(terms, term_is_zero(terms, term_binary(terms, remainder, a, b)));
    return result;
}

Lane integer_shift(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Term a = in[0].bits, amount = in[1].bits;
    Lane result;
    if (operation->variant == OP_SHL) {
        result = integer_arithmetic(operation, in);
    } else {
        TermOp op = operation->variant == OP_LSHR ? TERM_LSHR : TERM_ASHR;
        result = lane_of_bits(term_binary(terms, op, a, amount));
    }
    if (operation->flags & FLAG_EXACT) {
        Term kept = term_binary(terms, TERM_SHL, term_like(terms, a, -1), amount);
        result.poison = term_not(terms, term_is_zero(terms, term_and_not(terms, a, kept)));
    }
    Term last = term_like(terms, a, term_width(terms, a) - 1);
    return lane_poisoned_if(terms, result, term_ult(terms, last, amount));
}

Lane integer_logic(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Term a = in[0].bits, b = in[1].bits;
    if (operation->variant != OP_OR)
        return lane_of_bits(
            term_binary(terms, operation->variant == OP_AND ? TERM_AND : TERM_XOR, a, b));
    Lane result = lane_of_bits(term_or(terms, a, b));
    if (operation->flags & FLAG_DISJOINT)
        result.poison = term_not(terms, term_is_zero(terms, term_and(terms, a, b)));
    return result;
}

Term integer_compare(Terms *terms, Predicate predicate, Term a, Term b) {
    if (predicate == ICMP_EQ || predicate == ICMP_NE)
        return predicate == ICMP_EQ ? term_eq(terms, a, b) : term_ne(terms, a, b);
    bool is_signed = predicate >= ICMP_SGT;
    Predicate order = is_signed ? predicate - (ICMP_SGT - ICMP_UGT) : predicate;
    bool swapped = order == ICMP_UGT || order == ICMP_ULE;
    Term less =
        term_binary(terms, is_signed ? TERM_SLT : TERM_ULT, swapped ? b : a, swapped ? a : b);
    return order == ICMP_UGT || order == ICMP_ULT ? less : term_not(terms, less);
}

Lane integer_comparison(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Term a = in[0].bits, b = in[1].bits;
    Lane result = lane_of_bits(integer_compare(terms, operation->instruction->predicate, a, b));
    if (operation->flags & FLAG_SAMESIGN)
        result.poison = term_xor(terms, term_sign(terms, a), term_sign(terms, b));
    return result;
}

Lane integer_cast(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Term a = in[0].bits;
    uint32_t from = term_width(terms, a), to = type_scalar(operation->type)->bits;
    Lane result =
        lane_of_bits((operation->variant == OP_SEXT ? term_sext : term_zext)(terms, a, to));
    if (operation->flags & FLAG_NNEG)
        result.poison = term_sign(terms, a);
    if (operation->flags & FLAG_NUW)
        result.poison = term_not(terms, term_is_zero(terms, term_extract(terms, a, to, from - to)));
    if (operation->flags & FLAG_NSW)
        result =
            lane_poisoned_if(terms, result, term_ne(terms, term_sext(terms, result.bits, from), a));
    return result;
}
