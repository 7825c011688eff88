#include "checker/solver/lemmas.h"

#include "checker/solver/float_parts.h"
#include "semantics/term/float.h"

// Facts about a result that is not a NaN.
typedef struct {
    Facts facts;
    Terms *terms;
    Encoding encoding; // of the result
    FloatParts result, a, b, c;
    Term one; // a magnitude
} Lemma;

static void fact(Lemma *lemma, Term premise, Term conclusion) {
    facts_add(&lemma->facts, premise, conclusion);
}

static void equal(Lemma *lemma, Term premise, Term a, Term b) {
    facts_add_equal(&lemma->facts, premise, a, b);
}

static void at_most(Lemma *lemma, Term premise, Term a, Term b) {
    fact(lemma, premise, term_ule(lemma->terms, a, b));
}

static void describe_sum(Lemma *lemma) {
    Terms *terms = lemma->terms;
    FloatParts result = lemma->result;
    Term signs_differ = term_xor(terms, lemma->a.sign, lemma->b.sign);
    Term cancels =
        term_and(terms, signs_differ, term_eq(terms, lemma->a.magnitude, lemma->b.magnitude));
    Term both_zero = term_and(terms, lemma->a.is_zero, lemma->b.is_zero);
    equal(lemma, TERM_TRUE, result.is_zero, term_or(terms, cancels, both_zero));
    fact(lemma, cancels, term_not(terms, result.sign));
    for (int i = 0; i < 2; i++) {
        FloatParts x = i ? lemma->a : lemma->b;
        FloatParts y = i ? lemma->b : lemma->a;
        Term dominates = term_ule(terms, y.magnitude, x.magnitude);
        equal(lemma, term_and_not(terms, dominates, cancels), result.sign, x.sign);
        equal(lemma, term_or(terms, y.is_zero, x.is_infinite), result.magnitude, x.magnitude);
        at_most(lemma, term_not(terms, signs_differ), x.magnitude, result.magnitude);
        at_most(lemma, term_and(terms, signs_differ, dominates), result.magnitude, x.magnitude);
    }
}

// The result is x, scaled up when `grows` and down when `shrinks`.
static void describe_scaling(Lemma *lemma, FloatParts x, Term grows, Term shrinks) {
    fact(lemma, x.is_zero, lemma->result.is_zero);
    fact(lemma, x.is_infinite, lemma->result.is_infinite);
    equal(lemma, term_and(lemma->terms, grows, shrinks), lemma->result.magnitude, x.magnitude);
    at_most(lemma, grows, x.magnitude, lemma->result.magnitude);
    at_most(lemma, shrinks, lemma->result.magnitude, x.magnitude);
}

static void describe_product(Lemma *lemma) {
    Terms *terms = lemma->terms;
    equal(lemma, TERM_TRUE, lemma->result.sign, term_xor(terms, lemma->a.sign, lemma->b.sign));
    for (int i = 0; i < 2; i++) {
        Term factor = (i ? lemma->b : lemma->a).magnitude;
        Term grows = term_ule(terms, lemma->one, factor);
        describe_scaling(lemma, i ? lemma->a : lemma->b, grows,
                         term_ule(terms, factor, lemma->one));
    }
}

static void describe_quotient(Lemma *lemma) {
    Terms *terms = lemma->terms;
    FloatParts a = lemma->a;
    FloatParts b = lemma->b;
    equal(lemma, TERM_TRUE, lemma->result.sign, term_xor(terms, a.sign, b.sign));
    Term grows = term_ule(terms, b.magnitude, lemma->one);
    describe_scaling(lemma, a, grows, term_ule(terms, lemma->one, b.magnitude));
    fact(lemma, b.is_zero, lemma->result.is_infinite);
    fact(lemma, b.is_infinite, lemma->result.is_zero);
    at_most(lemma, term_ule(terms, b.magnitude, a.magnitude), lemma->one, lemma->result.magnitude);
    at_most(lemma, term_ule(terms, a.magnitude, b.magnitude), lemma->result.magnitude, lemma->one);
}

static void describe_modulo(Lemma *lemma) {
    Terms *terms = lemma->terms;
    Term magnitude = lemma->result.magnitude;
    Term is_smaller = term_ult(terms, lemma->a.magnitude, lemma->b.magnitude);
    equal(lemma, TERM_TRUE, lemma->result.sign, lemma->a.sign);
    equal(lemma, is_smaller, magnitude, lemma->a.magnitude);
    fact(lemma, TERM_TRUE, term_ult(terms, magnitude, lemma->b.magnitude));
    fact(lemma, term_eq(terms, lemma->a.magnitude, lemma->b.magnitude), lemma->result.is_zero);
}

static void describe_fused(Lemma *lemma) {
    Terms *terms = lemma->terms;
    FloatParts c = lemma->c;
    Term sign = term_xor(terms, lemma->a.sign, lemma->b.sign);
    Term agree = term_eq(terms, sign, c.sign);
    Term vanishes = term_or(terms, lemma->a.is_zero, lemma->b.is_zero);
    Term is_infinite = term_or(terms, lemma->a.is_infinite, lemma->b.is_infinite);
    equal(lemma, term_or(terms, agree, is_infinite), lemma->result.sign, sign);
    at_most(lemma, agree, c.magnitude, lemma->result.magnitude);
    fact(lemma, is_infinite, lemma->result.is_infinite);
    equal(lemma, term_or(terms, vanishes, c.is_infinite), lemma->result.magnitude, c.magnitude);
    Term keeps_sign = term_or(terms, term_and_not(terms, vanishes, c.is_zero), c.is_infinite);
    equal(lemma, keeps_sign, lemma->result.sign, c.sign);
    equal(lemma, term_and(terms, vanishes, c.is_zero), lemma->result.sign,
          term_and(terms, sign, c.sign));
}

static void describe_root(Lemma *lemma) {
    Terms *terms = lemma->terms;
    Term small = term_ule(terms, lemma->a.magnitude, lemma->one);
    Term large = term_ule(terms, lemma->one, lemma->a.magnitude);
    equal(lemma, TERM_TRUE, lemma->result.sign, lemma->a.sign);
    describe_scaling(lemma, lemma->a, small, large);
    fact(lemma, lemma->result.is_infinite, lemma->a.is_infinite);
    at_most(lemma, small, lemma->result.magnitude, lemma->one);
    at_most(lemma, large, lemma->one, lemma->result.magnitude);
}

static void describe_conversion(Lemma *lemma) {
    equal(lemma, TERM_TRUE, lemma->result.sign, lemma->a.sign);
    fact(lemma, lemma->a.is_zero, lemma->result.is_zero);
    fact(lemma, lemma->a.is_infinite, lemma->result.is_infinite);
}

static void describe_integer(Lemma *lemma, Term integer) {
    Terms *terms = lemma->terms;
    Term is_zero = term_is_zero(terms, integer);
    fact(lemma, TERM_TRUE, term_not(terms, lemma->result.sign));
    fact(lemma, is_zero, lemma->result.is_zero);
    at_most(lemma, term_not(terms, is_zero), lemma->one, lemma->result.magnitude);
    if (term_width(terms, integer) <= encoding_bias(lemma->encoding))
        fact(lemma, TERM_TRUE, lemma->result.is_finite);
}

static void describe(Lemma *lemma, TermShape shape) {
    static void (*const describers[])(Lemma *) = {
        [TERM_FADD] = describe_sum,          [TERM_FMUL] = describe_product,
        [TERM_FDIV] = describe_quotient,     [TERM_FREM] = describe_modulo,
        [TERM_FMA] = describe_fused,         [TERM_FSQRT] = describe_root,
        [TERM_FROUND] = describe_conversion, [TERM_FCONVERT] = describe_conversion,
    };
    if (shape.op == TERM_FROM_UNSIGNED)
        describe_integer(lemma, shape.operands[0]);
    else
        describers[shape.op](lemma);
}

// The operation of `shape` on operands whose signs are flipped as asked.
static FloatParts with_flipped_signs(Lemma *lemma, TermShape shape, const Term *flips) {
    Terms *terms = lemma->terms;
    Encoding encoding = encoding_of_operand(terms, shape);
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++) {
        FloatParts x = float_parts(encoding, shape.operands[i]);
        shape.operands[i] = term_concat(terms, term_xor(terms, x.sign, flips[i]), x.magnitude);
    }
    return float_parts(lemma->encoding, term_make(terms, shape));
}

static Term binary(const Lemma *lemma, TermOp op, Term a, Term b) {
    uint32_t parameter = term_float_parameter(lemma->encoding.exponent_bits, 0);
    return term_make(lemma->terms, (TermShape){op, term_width(lemma->terms, a), {a, b}, parameter});
}

static void link_fused(Lemma *lemma) {
    Terms *terms = lemma->terms;
    Term product = binary(lemma, TERM_FMUL, lemma->a.bits, lemma->b.bits);
    equal(lemma, term_and(terms, lemma->c.is_zero, lemma->c.sign), lemma->result.bits, product);
    equal(lemma, lemma->c.is_zero, lemma->result.magnitude,
          float_parts(lemma->encoding, product).magnitude);
    Term sign = term_xor(terms, lemma->a.sign, lemma->b.sign);
    for (int i = 0; i < 2; i++) {
        Term is_one = term_eq(terms, (i ? lemma->a : lemma->b).magnitude, lemma->one);
        if (is_one == TERM_FALSE)
            continue;
        Term addend = term_concat(terms, sign, (i ? lemma->b : lemma->a).magnitude);
        equal(lemma, is_one, lemma->result.bits, binary(lemma, TERM_FADD, addend, lemma->c.bits));
    }
}

// Figueroa, "When is double rounding innocuous?"; the range must hold every product and quotient.
static bool rounds_twice_as_once(Encoding wide, Encoding narrow) {
    return wide.precision >= 2 * narrow.precision + 2 &&
           encoding_bias(wide) >= 2 * (encoding_bias(narrow) + narrow.precision);
}

// Arithmetic on widened operands, narrowed again, is that of the narrow format.
static void link_narrowing(Lemma *lemma, TermShape shape) {
    Terms *terms = lemma->terms;
    Encoding from = encoding_of_operand(terms, shape);
    FloatFormat wide = {term_width(terms, shape.operands[0]), from.exponent_bits};
    FloatFormat narrow = {shape.width, lemma->encoding.exponent_bits};
    TermShape slice = term_shape(terms, lemma->a.magnitude);
    Term computed = term_op(terms, lemma->a.bits) >= TERM_FADD || slice.op != TERM_EXTRACT
                        ? lemma->a.bits
                        : slice.operands[0];
    TermShape inner = term_shape(terms, computed);
    if (inner.op < TERM_FADD || inner.op > TERM_FSQRT || inner.op == TERM_FMA ||
        inner.width != wide.width || inner.parameter != wide.exponent_bits ||
        !rounds_twice_as_once(from, lemma->encoding))
        return;
    Term premise = term_eq(terms, lemma->a.magnitude, float_parts(from, computed).magnitude);
    for (uint32_t i = 0; i < term_op_arity(inner.op); i++) {
        Term narrowed = float_convert(terms, narrow, wide, inner.operands[i]);
        Term restored = float_convert(terms, wide, narrow, narrowed);
        premise = term_and(terms, premise, term_eq(terms, restored, inner.operands[i]));
        inner.operands[i] = narrowed;
    }
    inner.width = narrow.width;
    inner.parameter = narrow.exponent_bits;
    FloatParts direct = float_parts(lemma->encoding, term_make(terms, inner));
    equal(lemma, premise, lemma->result.magnitude, direct.magnitude);
    equal(lemma, premise, float_parts(from, computed).sign, direct.sign);
}

// Rounding to nearest is symmetric, so each operation has a form with fewer signs in it.
static void link_signs(Lemma *lemma, TermShape shape) {
    Terms *terms = lemma->terms;
    Term flips[3] = {lemma->a.sign, lemma->b.sign, NO_TERM};
    if (shape.op == TERM_FADD) {
        Term is_smaller = term_ult(terms, lemma->a.magnitude, lemma->b.magnitude);
        flips[0] = flips[1] = term_ite(terms, is_smaller, lemma->b.sign, lemma->a.sign);
    } else if (shape.op == TERM_FMA) {
        flips[2] = term_xor(terms, lemma->a.sign, lemma->b.sign);
        link_fused(lemma);
    } else if (shape.op > TERM_FREM) {
        return;
    }
    FloatParts plain = with_flipped_signs(lemma, shape, flips);
    equal(lemma, TERM_TRUE, lemma->result.magnitude, plain.magnitude);
    if (shape.op == TERM_FMA)
        equal(lemma, term_not(terms, lemma->result.is_zero), lemma->result.sign,
              term_xor(terms, plain.sign, flips[2]));
}

Term float_lemma(Terms *terms, Term term, LemmaTier tier) {
    TermShape shape = term_shape(terms, term);
    if (shape.op > TERM_FROM_UNSIGNED)
        return TERM_TRUE;
    Lemma lemma = {{terms, TERM_TRUE}, terms, .encoding = encoding_of_result(terms, shape)};
    lemma.result = float_parts(lemma.encoding, term);
    lemma.one = magnitude_of_one(lemma.encoding);
    FloatParts *operands[] = {&lemma.a, &lemma.b, &lemma.c};
    for (uint32_t i = 0; shape.op != TERM_FROM_UNSIGNED && i < term_op_arity(shape.op); i++)
        *operands[i] = float_parts(encoding_of_operand(terms, shape), shape.operands[i]);
    Term gives_nan = float_gives_nan(terms, shape);
    if (tier == LEMMA_LINKING) {
        (shape.op == TERM_FCONVERT ? link_narrowing : link_signs)(&lemma, shape);
        return term_or(terms, gives_nan, lemma.facts.all);
    }
    describe(&lemma, shape);
    fact(&lemma, lemma.result.is_nan, TERM_FALSE);
    return term_ite(terms, gives_nan, term_eq(terms, term, canonical_nan(lemma.encoding)),
                    lemma.facts.all);
}
