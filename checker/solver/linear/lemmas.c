// Unlike the lemmas for circuits, these speak only of order and of whole words.
#include "checker/solver/lemmas.h"

#include "checker/solver/linear/linear.h"
#include "checker/solver/soft_float.h"
#include "semantics/term/build.h"

static Term is(Terms *terms, Term a, int64_t value) {
    return term_eq(terms, a, term_like(terms, a, value));
}

static void describe_commutative(Facts *facts, Term result, TermOp op, Term a, Term b) {
    Terms *terms = facts->terms;
    for (int64_t value = -1; value <= (op == TERM_AND || op == TERM_XOR ? 0 : 1); value++)
        facts_add_equal(facts, is(terms, b, value), result,
                        term_binary(terms, op, a, term_like(terms, b, value)));
    if (op == TERM_AND)
        facts_add(facts, TERM_TRUE, term_ule(terms, result, a));
}

static void describe_bitwise(Facts *facts, Term result, TermOp op, Term a, Term b) {
    Terms *terms = facts->terms;
    Term a_sign = term_sign(terms, a);
    facts_add_equal(facts, TERM_TRUE, term_sign(terms, result),
                    term_binary(terms, op, a_sign, term_sign(terms, b)));
    if (op == TERM_XOR)
        facts_add_equal(facts, TERM_TRUE, is(terms, result, 0), term_eq(terms, a, b));
    else
        facts_add_equal(facts, term_eq(terms, a, b), result, a);
}

// On magnitudes, which unsigned operands are already.
static void describe_division(Facts *facts, Term result, bool is_quotient, Term a, Term b) {
    Terms *terms = facts->terms;
    Term divides = term_not(terms, is(terms, b, 0)), is_smaller = term_ult(terms, a, b);
    facts_add(facts, divides, term_ule(terms, result, a));
    if (is_quotient) {
        facts_add_equal(facts, divides, is(terms, result, 0), is_smaller);
        facts_add_equal(facts, is(terms, b, 1), result, a);
        return;
    }
    Term rest = term_sub(terms, a, b);
    facts_add(facts, divides, term_ult(terms, result, b));
    facts_add_equal(facts, is_smaller, result, a);
    facts_add_equal(facts, term_and_not(terms, term_ult(terms, rest, b), is_smaller), result, rest);
}

static void describe_signed_division(Facts *facts, Term result, bool is_quotient, Term a, Term b) {
    Terms *terms = facts->terms;
    Term sign = term_sign(terms, a);
    if (is_quotient)
        sign = term_xor(terms, sign, term_sign(terms, b));
    Term dividend = term_magnitude(terms, a), divisor = term_magnitude(terms, b);
    Term magnitude = term_ite(terms, sign, term_negate(terms, result), result);
    describe_division(facts, magnitude, is_quotient, dividend, divisor);
}

Term linear_lemma(Terms *terms, Term term) {
    Facts facts = {terms, TERM_TRUE};
    TermShape shape = term_shape(terms, term);
    TermOp op = shape.op;
    Term a = shape.operands[0], b = shape.operands[1];
    bool is_bitwise = op == TERM_AND || op == TERM_XOR;
    if (is_bitwise)
        describe_bitwise(&facts, term, op, a, b);
    if (is_bitwise || (op >= TERM_MUL && op <= TERM_SMUL_OVERFLOWS)) {
        describe_commutative(&facts, term, op, a, b);
        describe_commutative(&facts, term, op, b, a);
    } else if (op == TERM_UDIV || op == TERM_UREM) {
        describe_division(&facts, term, op == TERM_UDIV, a, b);
    } else if (op == TERM_SDIV || op == TERM_SREM) {
        describe_signed_division(&facts, term, op == TERM_SDIV, a, b);
    } else if (op >= TERM_SHL && op <= TERM_ASHR) {
        facts_add_equal(&facts, is(terms, b, 0), term, a);
        if (op == TERM_LSHR)
            facts_add(&facts, TERM_TRUE, term_ule(terms, term, a));
    } else if (op == TERM_WITH_NAN) {
        facts_add_equal(&facts, TERM_TRUE, term, soft_float(terms, shape));
    }
    return facts.all;
}
