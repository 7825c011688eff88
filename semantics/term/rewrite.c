// The simplifier's entry: folding, operand order, and the rules that hold for every operation.
#include "semantics/term/rewrite.h"

#include "semantics/term/fold.h"

#include <glib.h>

static Term fold_constants(Terms *terms, const TermShape *shape) {
    Bits operands[3] = {{NULL, 0}};
    for (uint32_t i = 0; i < term_op_arity(shape->op); i++) {
        if (!term_is_constant(terms, shape->operands[i]))
            return NO_TERM;
        operands[i] =
            (Bits){term_words(terms, shape->operands[i]), term_width(terms, shape->operands[i])};
    }
    uint64_t *words = g_new(uint64_t, words_for(shape->width));
    fold(shape, operands, words);
    Term constant = term_from_words(terms, shape->width, words);
    g_free(words);
    return constant;
}

static bool is_commutative(TermOp op) {
    return op == TERM_AND || op == TERM_XOR || op == TERM_EQ || op == TERM_ADD || op == TERM_MUL ||
           op == TERM_UMUL_OVERFLOWS || op == TERM_SMUL_OVERFLOWS || op == TERM_FADD ||
           op == TERM_FMUL || op == TERM_FMA;
}

// Older operands come first, constants last.
static void order_operands(const Terms *terms, TermShape *shape) {
    Term a = shape->operands[0], b = shape->operands[1];
    bool a_constant = term_is_constant(terms, a), b_constant = term_is_constant(terms, b);
    if (a_constant != b_constant ? a_constant : a > b) {
        shape->operands[0] = b;
        shape->operands[1] = a;
    }
}

// op(c ? 1 : 2, 3) becomes c ? op(1, 3) : op(2, 3).
static Term distribute_over_constants(Terms *terms, TermShape shape) {
    Term *selection = NULL;
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++) {
        if (term_is_constant(terms, shape.operands[i]))
            continue;
        if (selection || !terms->nodes[shape.operands[i]].constant_leaves)
            return NO_TERM;
        selection = &shape.operands[i];
    }
    if (!selection || shape.op == TERM_ITE)
        return NO_TERM;
    TermShape ite = term_shape(terms, *selection);
    *selection = ite.operands[1];
    Term then = term_make(terms, shape);
    *selection = ite.operands[2];
    return term_ite(terms, ite.operands[0], then, term_make(terms, shape));
}

static Term apply_rules(Terms *terms, TermShape shape) {
    Term a = shape.operands[0], b = shape.operands[1];
    switch (shape.op) {
    case TERM_NOT:
        return rewrite_not(terms, a);
    case TERM_AND:
        return rewrite_and(terms, a, b);
    case TERM_XOR:
        return rewrite_xor(terms, a, b);
    case TERM_CONCAT:
        return rewrite_concat(terms, a, b);
    case TERM_EXTRACT:
        return rewrite_extract(terms, a, shape.parameter, shape.width);
    case TERM_SEXT:
        return rewrite_sext(terms, a, shape.width);
    case TERM_ITE:
        return rewrite_ite(terms, a, b, shape.operands[2]);
    case TERM_EQ:
        return rewrite_eq(terms, a, b);
    case TERM_ULT:
        return rewrite_ult(terms, a, b);
    case TERM_SLT:
        return rewrite_slt(terms, a, b);
    case TERM_ADD:
        return rewrite_add(terms, a, b);
    case TERM_MUL:
        return rewrite_mul(terms, a, b);
    case TERM_UMUL_OVERFLOWS:
    case TERM_SMUL_OVERFLOWS:
        return rewrite_mul_overflows(terms, shape.op, a, b);
    case TERM_UDIV:
    case TERM_UREM:
    case TERM_SDIV:
    case TERM_SREM:
        return rewrite_division(terms, shape.op, a, b);
    case TERM_SHL:
    case TERM_LSHR:
    case TERM_ASHR:
        return rewrite_shift(terms, shape.op, a, b);
    default:
        return rewrite_float(terms, shape);
    }
}

Term rewrite(Terms *terms, TermShape shape) {
    if (shape.op == TERM_READING && shape.operands[0] == TERM_FALSE)
        return shape.operands[1];
    if (shape.op <= TERM_READING)
        return term_intern(terms, shape);
    if (is_commutative(shape.op))
        order_operands(terms, &shape);
    Term result = fold_constants(terms, &shape);
    if (!result)
        result = distribute_over_constants(terms, shape);
    if (!result)
        result = apply_rules(terms, shape);
    if (!result)
        result = term_intern(terms, shape);
    const TermNode *node = &terms->nodes[result];
    if (shape.width <= 64 && (node->zeros | node->ones) == low_mask(shape.width))
        return term_unsigned(terms, shape.width, node->ones);
    return result;
}
