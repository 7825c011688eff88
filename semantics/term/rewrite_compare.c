// Rules for eq, ult and slt. A constant ends up on the right.
#include "semantics/term/rewrite.h"

static bool known_bits_differ(const Terms *terms, Term a, Term b) {
    const TermNode *x = &terms->nodes[a], *y = &terms->nodes[b];
    return (x->zeros & y->ones) || (x->ones & y->zeros);
}

// Whether a is a concatenation, and b divides at the same place without new slices.
static bool divide_alike(const Terms *terms, Term a, Term b) {
    return term_op(terms, a) == TERM_CONCAT &&
           (term_is_constant(terms, b) ||
            (term_op(terms, b) == TERM_CONCAT && term_width(terms, term_operand(terms, a, 1)) ==
                                                     term_width(terms, term_operand(terms, b, 1))));
}

typedef struct {
    Term high, low;
} Halves;

static Halves halves_like(Terms *terms, Term term, Term concatenation) {
    uint32_t seam = term_width(terms, term_operand(terms, concatenation, 1));
    Term high = term_extract(terms, term, seam, term_width(terms, term) - seam);
    return (Halves){high, term_extract(terms, term, 0, seam)};
}

// The narrow form of b, if a is a sign extension and b is one of the same width.
static Term narrowed_like(Terms *terms, Term b, Term a) {
    if (term_op(terms, a) != TERM_SEXT ||
        (term_op(terms, b) != TERM_SEXT && !term_is_constant(terms, b)))
        return NO_TERM;
    Term narrow = term_extract(terms, b, 0, term_width(terms, term_operand(terms, a, 0)));
    return term_sext(terms, narrow, term_width(terms, b)) == b ? narrow : NO_TERM;
}

// (c ? x : y) == b, where one arm settles at once.
static Term eq_of_ite(Terms *terms, Term a, Term b) {
    TermShape ite = term_shape(terms, a), other = term_shape(terms, b);
    if (ite.op != TERM_ITE)
        return NO_TERM;
    Term x = ite.operands[1], y = ite.operands[2];
    bool same_test = other.op == TERM_ITE && other.operands[0] == ite.operands[0];
    bool constants = other.op == TERM_CONSTANT &&
                     (terms->nodes[x].constant_leaves || terms->nodes[y].constant_leaves);
    if (!same_test && !constants && x != b && y != b)
        return NO_TERM;
    Term then = term_eq(terms, x, same_test ? other.operands[1] : b);
    return term_ite(terms, ite.operands[0], then,
                    term_eq(terms, y, same_test ? other.operands[2] : b));
}

static Term eq_of_like_shapes(Terms *terms, Term a, Term b) {
    TermShape x = term_shape(terms, a);
    bool constant = term_is_constant(terms, b);
    if (divide_alike(terms, a, b)) {
        Halves other = halves_like(terms, b, a);
        Term high = term_eq(terms, x.operands[0], other.high);
        return term_and(terms, high, term_eq(terms, x.operands[1], other.low));
    }
    Term narrow = narrowed_like(terms, b, a);
    if (narrow)
        return term_eq(terms, x.operands[0], narrow);
    if (x.op == TERM_SEXT && constant)
        return TERM_FALSE;
    if (x.op == TERM_NOT && (constant || term_op(terms, b) == TERM_NOT))
        return term_eq(terms, x.operands[0], term_not(terms, b));
    if (x.op == TERM_XOR && constant &&
        (is_all_zeros(terms, b) || term_is_constant(terms, x.operands[1])))
        return term_eq(terms, x.operands[0], term_xor(terms, x.operands[1], b));
    return NO_TERM;
}

static bool is_sum(const Terms *terms, Term a) {
    return term_op(terms, a) == TERM_ADD || term_op(terms, a) == TERM_MUL;
}

Term rewrite_eq(Terms *terms, Term a, Term b) {
    if (a == b)
        return TERM_TRUE;
    if (term_width(terms, a) == 1)
        return term_not(terms, term_xor(terms, a, b));
    if (known_bits_differ(terms, a, b) || is_negation_of(terms, a, b))
        return TERM_FALSE;
    Term result = eq_of_like_shapes(terms, a, b);
    result = result ? result : eq_of_ite(terms, a, b);
    result = result ? result : eq_of_ite(terms, b, a);
    if (!result && (is_sum(terms, a) || is_sum(terms, b)))
        return rewrite_sum_eq(terms, a, b);
    return result;
}

// k < b is the negation of b < k + 1.
static Term constant_to_the_right(Terms *terms, TermOp op, Term constant, Term b, Term greatest) {
    if (constant == greatest)
        return TERM_FALSE;
    Term next = term_add(terms, constant, term_like(terms, b, 1));
    return term_not(terms, term_binary(terms, op, b, next));
}

static Term compare_like_shapes(Terms *terms, TermOp op, Term a, Term b) {
    Term narrow = narrowed_like(terms, b, a);
    if (narrow)
        return term_binary(terms, op, term_operand(terms, a, 0), narrow);
    if (term_op(terms, a) == TERM_NOT &&
        (term_op(terms, b) == TERM_NOT || term_is_constant(terms, b)))
        return term_binary(terms, op, term_not(terms, b), term_operand(terms, a, 0));
    return NO_TERM;
}

static Term ult_of_parts(Terms *terms, Term a, Term b) {
    Halves x = halves_like(terms, a, a), y = halves_like(terms, b, a);
    if (x.high == y.high)
        return term_ult(terms, x.low, y.low);
    if (term_is_constant(terms, x.high) && term_is_constant(terms, y.high))
        return term_ult(terms, x.high, y.high);
    if (x.low != y.low && !(term_is_constant(terms, x.low) && term_is_constant(terms, y.low)))
        return NO_TERM;
    return term_ult(terms, x.low, y.low) == TERM_TRUE ? term_ule(terms, x.high, y.high)
                                                      : term_ult(terms, x.high, y.high);
}

Term rewrite_ult(Terms *terms, Term a, Term b) {
    uint32_t width = term_width(terms, a);
    if (a == b || is_all_zeros(terms, b))
        return TERM_FALSE;
    if (width == 1)
        return term_and_not(terms, b, a);
    if (width <= 64 && term_greatest(terms, a) < term_least(terms, b))
        return TERM_TRUE;
    if (width <= 64 && term_least(terms, a) >= term_greatest(terms, b))
        return TERM_FALSE;
    if (term_is_constant(terms, a))
        return constant_to_the_right(terms, TERM_ULT, a, b, term_ones(terms, width));
    if (b == term_like(terms, b, 1))
        return term_is_zero(terms, a);
    if (is_all_ones(terms, b))
        return term_ne(terms, a, b);
    if (b == term_signed_min(terms, width))
        return term_not(terms, term_sign(terms, a));
    return divide_alike(terms, a, b) ? ult_of_parts(terms, a, b)
                                     : compare_like_shapes(terms, TERM_ULT, a, b);
}

// The sign, if it is known without making a slice.
static Term known_sign(const Terms *terms, Term a) {
    uint32_t top = term_width(terms, a) - 1;
    if (top >= 64)
        return NO_TERM;
    return terms->nodes[a].zeros >> top  ? TERM_FALSE
           : terms->nodes[a].ones >> top ? TERM_TRUE
                                         : NO_TERM;
}

Term rewrite_slt(Terms *terms, Term a, Term b) {
    uint32_t width = term_width(terms, a);
    Term least = term_signed_min(terms, width), greatest = term_not(terms, least);
    if (a == b || b == least)
        return TERM_FALSE;
    if (width == 1)
        return term_and_not(terms, a, b);
    if (term_is_constant(terms, a))
        return constant_to_the_right(terms, TERM_SLT, a, b, greatest);
    if (is_all_zeros(terms, b))
        return term_sign(terms, a);
    if (b == greatest)
        return term_ne(terms, a, b);
    if (b == term_add(terms, least, term_like(terms, b, 1)))
        return term_eq(terms, a, least);
    Term sign_a = known_sign(terms, a), sign_b = known_sign(terms, b);
    if (sign_a && sign_b)
        return sign_a == sign_b ? term_ult(terms, a, b) : sign_a;
    Term result = compare_like_shapes(terms, TERM_SLT, a, b);
    if (!result && term_op(terms, a) == TERM_SEXT && term_is_constant(terms, b))
        return term_not(terms, term_sign(terms, b));
    return result;
}
