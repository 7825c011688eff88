#include "checker/solver/lemmas.h"

#include "semantics/term/build.h"

void facts_add(Facts *facts, Term premise, Term conclusion) {
    facts->all =
        term_and(facts->terms, facts->all, term_implies(facts->terms, premise, conclusion));
}

void facts_add_equal(Facts *facts, Term premise, Term a, Term b) {
    facts_add(facts, premise, term_eq(facts->terms, a, b));
}

static Term is(Terms *terms, Term a, int64_t value) {
    return term_eq(terms, a, term_like(terms, a, value));
}

static Term is_not(Terms *terms, Term a, int64_t value) {
    return term_not(terms, is(terms, a, value));
}

static Term shift_by(Terms *terms, TermOp op, Term a, uint32_t amount) {
    return term_binary(terms, op, a, term_like(terms, a, amount));
}

// With every bit below the highest one set as well.
static Term smear(Terms *terms, Term a) {
    for (uint32_t step = 1; step < term_width(terms, a); step *= 2)
        a = term_or(terms, a, shift_by(terms, TERM_LSHR, a, step));
    return a;
}

// Whether the lengths of the two numbers add up to more than the width plus `slack`, which is -1,
// 0 or 1. False if either is zero.
static Term are_long(Terms *terms, Term a, Term b, int slack) {
    if (slack > 0)
        a = shift_by(terms, TERM_LSHR, a, 1);
    Term mirrored = term_reverse(terms, smear(terms, b), 1);
    if (slack < 0)
        mirrored = term_or(terms, mirrored, shift_by(terms, TERM_LSHR, mirrored, 1));
    return is_not(terms, term_and(terms, a, mirrored), 0);
}

static Term overflows(Terms *terms, TermOp op, Term a, Term b) {
    return term_make(terms, (TermShape){.op = op, .width = 1, .operands = {a, b}});
}

static void describe_product(Facts *facts, Term product, Term a, Term b) {
    Terms *terms = facts->terms;
    Term is_odd = term_bit(terms, a, 0);
    facts_add_equal(facts, is(terms, a, 1), product, b);
    facts_add_equal(facts, is(terms, a, -1), product, term_negate(terms, b));

    // It has at least the trailing zeros of b, and no more exactly if a is odd.
    Term lowest = term_and(terms, b, term_negate(terms, b));
    Term through_lowest = term_xor(terms, b, term_add(terms, b, term_like(terms, b, -1)));
    Term expected = term_ite(terms, is_odd, lowest, term_like(terms, b, 0));
    facts_add_equal(facts, TERM_TRUE, term_and(terms, product, through_lowest), expected);
}

// A shift or a selection of a factor is one of the product.
static void link_product(Facts *facts, Term product, Term a, Term b) {
    Terms *terms = facts->terms;
    TermShape factor = term_shape(terms, a);
    if (factor.op == TERM_SHL) {
        Term unshifted = term_mul(terms, factor.operands[0], b);
        facts_add_equal(facts, TERM_TRUE, product,
                        term_binary(terms, TERM_SHL, unshifted, factor.operands[1]));
    } else if (factor.op == TERM_ITE) {
        TermShape other = term_shape(terms, b);
        bool is_alike = other.op == TERM_ITE && other.operands[0] == factor.operands[0];
        Term then = term_mul(terms, factor.operands[1], is_alike ? other.operands[1] : b);
        Term otherwise = term_mul(terms, factor.operands[2], is_alike ? other.operands[2] : b);
        facts_add_equal(facts, TERM_TRUE, product,
                        term_ite(terms, factor.operands[0], then, otherwise));
    }
}

static Term without_sign(Terms *terms, Term a) {
    return term_xor(terms, a, term_sext(terms, term_sign(terms, a), term_width(terms, a)));
}

static void describe_overflow(Facts *facts, Term overflow, TermShape shape) {
    Terms *terms = facts->terms;
    Term a = shape.operands[0];
    Term b = shape.operands[1];
    Term fits = term_not(terms, overflow);
    for (int i = 0; i < 2; i++) {
        facts_add(facts, is(terms, shape.operands[i], 0), fits);
        if (term_width(terms, a) > 1)
            facts_add(facts, is(terms, shape.operands[i], 1), fits);
    }
    if (shape.op == TERM_UMUL_OVERFLOWS) {
        facts_add(facts, are_long(terms, a, b, 1), overflow);
        facts_add(facts, overflow, are_long(terms, a, b, 0));
        return;
    }
    facts_add(facts, are_long(terms, without_sign(terms, a), without_sign(terms, b), 0), overflow);
    Term a_magnitude = term_magnitude(terms, a);
    facts_add(facts, overflow, are_long(terms, a_magnitude, term_magnitude(terms, b), -1));
}

// What a product that fits is like.
static void link_overflow(Facts *facts, Term overflow, TermShape shape) {
    Terms *terms = facts->terms;
    Term a = shape.operands[0];
    Term b = shape.operands[1];
    Term product = term_mul(terms, a, b);
    Term premise = term_and_not(terms, is_not(terms, a, 0), overflow);
    premise = term_and(terms, premise, is_not(terms, b, 0));
    if (shape.op == TERM_SMUL_OVERFLOWS) {
        Term signs = term_xor(terms, a, b);
        facts_add_equal(facts, premise, term_sign(terms, product), term_sign(terms, signs));
        a = term_magnitude(terms, a);
        b = term_magnitude(terms, b);
        product = term_magnitude(terms, product);
    }
    facts_add(facts, premise, term_ule(terms, a, product));
    facts_add(facts, premise, term_ule(terms, b, product));
}

static void describe_quotient(Facts *facts, Term quotient, Term a, Term b) {
    Terms *terms = facts->terms;
    Term divides = is_not(terms, b, 0);
    Term half = shift_by(terms, TERM_LSHR, a, 1);
    facts_add(facts, term_not(terms, divides), is(terms, quotient, -1));
    facts_add_equal(facts, is(terms, b, 1), quotient, a);
    if (!term_is_constant(terms, b)) {
        Term has_one_bit =
            is(terms, term_and(terms, b, term_add(terms, b, term_like(terms, b, -1))), 0);
        facts_add_equal(facts, term_and(terms, divides, has_one_bit), quotient,
                        term_binary(terms, TERM_LSHR, a, term_count_trailing_zeros(terms, b)));
    }
    facts_add(facts, term_and(terms, divides, is_not(terms, b, 1)),
              term_ule(terms, quotient, half));
    facts_add_equal(facts, divides, is(terms, quotient, 0), term_ult(terms, a, b));
    facts_add(facts, term_ult(terms, half, b),
              is(terms, shift_by(terms, TERM_LSHR, quotient, 1), 0));
}

static void describe_remainder(Facts *facts, Term remainder, Term a, Term b) {
    Terms *terms = facts->terms;
    Term mask = term_add(terms, b, term_like(terms, b, -1));
    Term is_smaller = term_ult(terms, a, b);
    facts_add(facts, is_not(terms, b, 0), term_ult(terms, remainder, b));
    facts_add(facts, TERM_TRUE, term_ule(terms, remainder, a));
    facts_add_equal(facts, is_smaller, remainder, a);
    facts_add_equal(facts, is(terms, term_and(terms, b, mask), 0), remainder,
                    term_and(terms, a, mask));
    Term fits_once = term_ult(terms, shift_by(terms, TERM_LSHR, a, 1), b);
    facts_add_equal(facts, term_and_not(terms, fits_once, is_smaller), remainder,
                    term_sub(terms, a, b));
}

static void describe_signed_remainder(Facts *facts, Term remainder, Term a, Term b) {
    Terms *terms = facts->terms;
    Term magnitude = term_magnitude(terms, remainder);
    facts_add_equal(facts, is_not(terms, remainder, 0), term_sign(terms, remainder),
                    term_sign(terms, a));
    facts_add(facts, is_not(terms, b, 0), term_ult(terms, magnitude, term_magnitude(terms, b)));
}

// If the dividend is a product that fits, one factor divides it and leaves the other.
static void link_divided_product(Facts *facts, Term result, TermShape shape, bool is_signed) {
    Terms *terms = facts->terms;
    TermShape product = term_shape(terms, shape.operands[0]);
    if (product.op != TERM_MUL)
        return;
    Term b = shape.operands[1];
    Term overflow = overflows(terms, is_signed ? TERM_SMUL_OVERFLOWS : TERM_UMUL_OVERFLOWS,
                              product.operands[0], product.operands[1]);
    bool is_quotient = shape.op == TERM_UDIV || shape.op == TERM_SDIV;
    for (int i = 0; i < 2; i++) {
        Term premise = term_and_not(terms, is_not(terms, b, 0), overflow);
        premise = term_and(terms, premise, term_eq(terms, b, product.operands[i]));
        facts_add_equal(facts, premise, result,
                        is_quotient ? product.operands[1 - i] : term_like(terms, b, 0));
    }
}

static void link_division(Facts *facts, Term result, TermShape shape) {
    Terms *terms = facts->terms;
    Term a = shape.operands[0];
    Term b = shape.operands[1];
    bool is_signed = shape.op == TERM_SDIV || shape.op == TERM_SREM;
    Term quotient = term_binary(terms, is_signed ? TERM_SDIV : TERM_UDIV, a, b);
    Term remainder = term_binary(terms, is_signed ? TERM_SREM : TERM_UREM, a, b);
    Term multiple = term_mul(terms, quotient, b);
    facts_add_equal(facts, TERM_TRUE, remainder, term_sub(terms, a, multiple));
    if (is_signed) {
        Term is_minimum = term_eq(terms, a, term_signed_min(terms, shape.width));
        facts_add_equal(facts, TERM_TRUE, overflows(terms, TERM_SMUL_OVERFLOWS, quotient, b),
                        term_and(terms, is_minimum, is(terms, b, -1)));
    } else {
        facts_add(facts, TERM_TRUE, term_ule(terms, multiple, a));
        facts_add(facts, overflows(terms, TERM_UMUL_OVERFLOWS, quotient, b), TERM_FALSE);
    }
    link_divided_product(facts, result, shape, is_signed);
}

Term integer_lemma(Terms *terms, Term term, LemmaTier tier) {
    Facts facts = {terms, TERM_TRUE};
    TermShape shape = term_shape(terms, term);
    bool is_basic = tier == LEMMA_BASIC;
    Term a = shape.operands[0];
    Term b = shape.operands[1];
    if (shape.op == TERM_MUL) {
        (is_basic ? describe_product : link_product)(&facts, term, a, b);
        (is_basic ? describe_product : link_product)(&facts, term, b, a);
    } else if (shape.op == TERM_UMUL_OVERFLOWS || shape.op == TERM_SMUL_OVERFLOWS) {
        (is_basic ? describe_overflow : link_overflow)(&facts, term, shape);
    } else if (!is_basic) {
        link_division(&facts, term, shape);
    } else if (shape.op == TERM_UDIV) {
        describe_quotient(&facts, term, a, b);
    } else if (shape.op == TERM_UREM) {
        describe_remainder(&facts, term, a, b);
    } else if (shape.op == TERM_SREM) {
        describe_signed_remainder(&facts, term, a, b);
    }
    return facts.all;
}
