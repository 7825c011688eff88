#include "semantics/values/extended.h"

enum {
    FRACTION_BITS = 63,
    EXPONENT_BITS = 15
};

static bool is_extended(const Type *scalar) {
    return scalar->kind == TYPE_FLOAT && scalar->float_kind == FLOAT_X87;
}

Term extended_number(Terms *terms, const Type *scalar, Term bits) {
    return !is_extended(scalar)
               ? bits
               : term_concat(terms, term_extract(terms, bits, FRACTION_BITS + 1, EXPONENT_BITS + 1),
                             term_extract(terms, bits, 0, FRACTION_BITS));
}

static Term integer_bit(Terms *terms, Term number) {
    return term_not(terms,
                    term_is_zero(terms, term_extract(terms, number, FRACTION_BITS, EXPONENT_BITS)));
}

static Term with_integer_bit(Terms *terms, Term number, Term bit) {
    return term_concat(terms, term_extract(terms, number, FRACTION_BITS, EXPONENT_BITS + 1),
                       term_concat(terms, bit, term_extract(terms, number, 0, FRACTION_BITS)));
}

Term extended_bits(Terms *terms, const Type *scalar, Term number) {
    return is_extended(scalar) ? with_integer_bit(terms, number, integer_bit(terms, number))
                               : number;
}

// Processors and LLVM's constant folder do not agree on what the other encodings mean.
Lane extended_operand(Encoder *encoder, const Type *scalar, Lane lane, Term *strays) {
    Terms *terms = encoder->terms;
    if (!is_extended(scalar))
        return lane;
    Term number = extended_number(terms, scalar, lane.bits);
    Term is_odd =
        term_xor(terms, term_bit(terms, lane.bits, FRACTION_BITS), integer_bit(terms, number));
    Term varies = undef_taint(encoder->undef, lane.bits);
    *strays = term_or(terms, *strays, term_and(terms, varies, is_odd));
    is_odd = term_and_not(terms, is_odd, term_or(terms, lane.poison, varies));
    if (is_odd == TERM_TRUE && !encoder->world->oracle)
        encoder_unsupported(encoder, "an x86_fp80 whose integer bit is wrong");
    if (is_odd != TERM_FALSE) {
        encoder_assume(encoder, "x86_fp80 operands have the right integer bit");
        world_add_fact(encoder->world,
                       term_not(terms, term_and(terms, encoder_reached(encoder), is_odd)));
    }
    lane.bits = number;
    return lane;
}

Lane extended_result(Encoder *encoder, const Type *scalar, Lane lane, Term strays) {
    Terms *terms = encoder->terms;
    if (is_extended(scalar))
        lane.bits = with_integer_bit(terms, lane.bits,
                                     term_xor(terms, integer_bit(terms, lane.bits), strays));
    return lane;
}
