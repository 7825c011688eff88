// Rules for not, and, xor and ite. There is no or: it is a negated and of negations.
#include "semantics/term/fold.h"
#include "semantics/term/rewrite.h"

// A mask with more runs of equal bits than this stays a mask instead of becoming slices.
enum {
    MOST_MASK_RUNS = 3
};

Term rewrite_not(Terms *terms, Term a) {
    TermShape shape = term_shape(terms, a);
    if (shape.op == TERM_NOT)
        return shape.operands[0];
    if (shape.op == TERM_CONCAT) {
        Term high = term_not(terms, shape.operands[0]);
        return term_concat(terms, high, term_not(terms, shape.operands[1]));
    }
    if (shape.op == TERM_XOR && term_is_constant(terms, shape.operands[1]))
        return term_xor(terms, shape.operands[0], term_not(terms, shape.operands[1]));
    return NO_TERM;
}

// The length of the lowest run of a constant that has few runs, or 0.
static uint32_t lowest_run(const Terms *terms, Term constant) {
    const uint64_t *words = term_words(terms, constant);
    uint32_t first = 0, runs = 1;
    for (uint32_t i = 1; i < term_width(terms, constant) && runs <= MOST_MASK_RUNS; i++) {
        if ((words[i / 64] >> i % 64 & 1) == (words[(i - 1) / 64] >> (i - 1) % 64 & 1))
            continue;
        first = first ? first : i;
        runs++;
    }
    return runs <= MOST_MASK_RUNS ? first : 0;
}

static bool is_shifted_left(const Terms *terms, Term a, uint32_t *amount) {
    return term_op(terms, a) == TERM_MUL &&
           is_power_of_two(terms, term_operand(terms, a, 1), amount);
}

// Where a term that is made of parts, one of them constant, divides; or 0.
static uint32_t seam(const Terms *terms, Term a) {
    uint32_t amount;
    TermShape shape = term_shape(terms, a);
    if (is_shifted_left(terms, without_not(terms, a), &amount))
        return amount;
    if (shape.op != TERM_CONCAT)
        return 0;
    Term high = shape.operands[0], low = shape.operands[1];
    bool has_constant = term_is_constant(terms, high) || term_is_constant(terms, low) ||
                        terms->nodes[a].zeros || terms->nodes[a].ones;
    return has_constant ? term_width(terms, low) : 0;
}

// Masking, and the assembly of a word from shifted parts, become concatenations.
static Term split_bitwise(Terms *terms, TermOp op, Term a, Term b) {
    uint32_t at = seam(terms, b) ? seam(terms, a) : 0;
    if (term_is_constant(terms, b))
        at = lowest_run(terms, b);
    if (!at)
        return NO_TERM;
    uint32_t rest = term_width(terms, a) - at;
    Term high_a = term_extract(terms, a, at, rest), low_a = term_extract(terms, a, 0, at);
    Term high = term_binary(terms, op, high_a, term_extract(terms, b, at, rest));
    return term_concat(terms, high, term_binary(terms, op, low_a, term_extract(terms, b, 0, at)));
}

// a & b, where b is a conjunction, or the negation of one, that mentions a.
static Term absorb(Terms *terms, Term a, Term b) {
    TermShape inner = term_shape(terms, without_not(terms, b));
    bool negated = term_op(terms, b) == TERM_NOT;
    if (inner.op != TERM_AND)
        return NO_TERM;
    for (uint32_t i = 0; i < 2; i++) {
        if (inner.operands[i] == a)
            return negated ? term_and_not(terms, a, inner.operands[1 - i]) : b;
        if (is_negation_of(terms, inner.operands[i], a))
            return negated ? a : term_like(terms, a, 0);
    }
    return NO_TERM;
}

// (p & q) against (p & ~q): what closes a diamond of path conditions.
static Term resolve(Terms *terms, Term a, Term b) {
    TermShape x = term_shape(terms, without_not(terms, a));
    TermShape y = term_shape(terms, without_not(terms, b));
    bool a_negated = term_op(terms, a) == TERM_NOT, b_negated = term_op(terms, b) == TERM_NOT;
    if (x.op != TERM_AND || y.op != TERM_AND)
        return NO_TERM;
    for (uint32_t pairing = 0; pairing < 4; pairing++) {
        uint32_t i = pairing & 1, j = pairing >> 1;
        if (!is_negation_of(terms, x.operands[i], y.operands[j]))
            continue;
        if (!a_negated || !b_negated)
            return a_negated ? b : b_negated ? a : term_like(terms, a, 0);
        if (x.operands[1 - i] == y.operands[1 - j])
            return term_not(terms, x.operands[1 - i]);
    }
    return NO_TERM;
}

// Whether b is one wherever a may be.
static bool keeps_every_bit(const Terms *terms, Term a, Term b) {
    uint32_t width = term_width(terms, a);
    return width <= 64 && (terms->nodes[a].zeros | terms->nodes[b].ones) == low_mask(width);
}

static Term merge_constants(Terms *terms, TermOp op, Term a, Term b) {
    TermShape inner = term_shape(terms, a);
    if (inner.op != op || !term_is_constant(terms, b) ||
        !term_is_constant(terms, inner.operands[1]))
        return NO_TERM;
    return term_binary(terms, op, inner.operands[0], term_binary(terms, op, inner.operands[1], b));
}

Term rewrite_and(Terms *terms, Term a, Term b) {
    if (a == b || is_all_ones(terms, b) || keeps_every_bit(terms, a, b))
        return a;
    if (is_all_zeros(terms, b) || keeps_every_bit(terms, b, a))
        return b;
    if (is_negation_of(terms, a, b))
        return term_like(terms, a, 0);
    Term result = absorb(terms, a, b);
    result = result ? result : absorb(terms, b, a);
    result = result ? result : resolve(terms, a, b);
    result = result ? result : merge_constants(terms, TERM_AND, a, b);
    return result ? result : split_bitwise(terms, TERM_AND, a, b);
}

// a ^ (a ^ c) is c.
static Term cancel(const Terms *terms, Term a, Term b) {
    TermShape inner = term_shape(terms, b);
    if (inner.op != TERM_XOR)
        return NO_TERM;
    return inner.operands[0] == a   ? inner.operands[1]
           : inner.operands[1] == a ? inner.operands[0]
                                    : NO_TERM;
}

Term rewrite_xor(Terms *terms, Term a, Term b) {
    if (a == b)
        return term_like(terms, a, 0);
    if (is_all_zeros(terms, b))
        return a;
    if (is_all_ones(terms, b))
        return term_not(terms, a);
    if (term_op(terms, a) == TERM_NOT)
        return term_not(terms, term_xor(terms, term_operand(terms, a, 0), b));
    if (term_op(terms, b) == TERM_NOT)
        return term_not(terms, term_xor(terms, a, term_operand(terms, b, 0)));
    Term result = cancel(terms, a, b);
    result = result ? result : cancel(terms, b, a);
    result = result ? result : merge_constants(terms, TERM_XOR, a, b);
    return result ? result : split_bitwise(terms, TERM_XOR, a, b);
}

static Term boolean_ite(Terms *terms, Term condition, Term then, Term otherwise) {
    if (then == TERM_TRUE || then == condition)
        return term_or(terms, condition, otherwise);
    if (then == TERM_FALSE || is_negation_of(terms, then, condition))
        return term_and_not(terms, otherwise, condition);
    if (otherwise == TERM_FALSE || otherwise == condition)
        return term_and(terms, condition, then);
    if (otherwise == TERM_TRUE || is_negation_of(terms, otherwise, condition))
        return term_implies(terms, condition, then);
    if (is_negation_of(terms, then, otherwise))
        return term_xor(terms, condition, otherwise);
    return NO_TERM;
}

static Term nested_ite(Terms *terms, Term condition, Term then, Term otherwise) {
    TermShape x = term_shape(terms, then), y = term_shape(terms, otherwise);
    if (x.op == TERM_ITE && x.operands[0] == condition)
        return term_ite(terms, condition, x.operands[1], otherwise);
    if (y.op == TERM_ITE && y.operands[0] == condition)
        return term_ite(terms, condition, then, y.operands[2]);
    if (x.op == TERM_ITE && x.operands[2] == otherwise)
        return term_ite(terms, term_and(terms, condition, x.operands[0]), x.operands[1], otherwise);
    if (y.op == TERM_ITE && y.operands[1] == then)
        return term_ite(terms, term_or(terms, condition, y.operands[0]), then, y.operands[2]);
    return NO_TERM;
}

Term rewrite_ite(Terms *terms, Term condition, Term then, Term otherwise) {
    TermShape test = term_shape(terms, condition);
    if (condition == TERM_TRUE || then == otherwise)
        return then;
    if (condition == TERM_FALSE)
        return otherwise;
    if (test.op == TERM_NOT) {
        Term if_holds = otherwise, if_fails = then;
        return term_ite(terms, test.operands[0], if_holds, if_fails);
    }
    if (test.op == TERM_EQ && ((test.operands[0] == then && test.operands[1] == otherwise) ||
                               (test.operands[1] == then && test.operands[0] == otherwise)))
        return otherwise;
    Term result =
        term_width(terms, then) == 1 ? boolean_ite(terms, condition, then, otherwise) : NO_TERM;
    return result ? result : nested_ite(terms, condition, then, otherwise);
}
