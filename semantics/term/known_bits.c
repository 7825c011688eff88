// What can be seen of a term's bits without solving.
#include "semantics/term/fold.h"
#include "semantics/term/rewrite.h"

#include <glib.h>

uint64_t term_least(const Terms *terms, Term term) {
    return terms->nodes[term].ones;
}

uint64_t term_greatest(const Terms *terms, Term term) {
    return ~terms->nodes[term].zeros & low_mask(term_width(terms, term));
}

static uint32_t count_set_bits(const Terms *terms, Term constant) {
    return (uint32_t)mpn_popcount(term_words(terms, constant),
                                  words_for(term_width(terms, constant)));
}

bool is_all_zeros(const Terms *terms, Term term) {
    uint64_t value;
    return term_as_unsigned(terms, term, &value) && value == 0;
}

bool is_all_ones(const Terms *terms, Term term) {
    int64_t value;
    return term_as_signed(terms, term, &value) && value == -1;
}

bool is_power_of_two(const Terms *terms, Term term, uint32_t *exponent) {
    if (!term_is_constant(terms, term) || count_set_bits(terms, term) != 1)
        return false;
    *exponent = (uint32_t)mpn_scan1(term_words(terms, term), 0);
    return true;
}

static uint32_t trailing_zeros(const TermNode *node) {
    return ~node->zeros ? (uint32_t)__builtin_ctzll(~node->zeros) : 64;
}

// The bits that are zero in every number up to `greatest`.
static uint64_t zeros_above(uint64_t greatest) {
    return greatest ? ~low_mask(g_bit_storage(greatest)) : UINT64_MAX;
}

// A carry is known where the least and the greatest sum agree on it.
static void infer_sum(const TermNode *a, const TermNode *b, TermNode *sum) {
    uint64_t greatest = ~a->zeros + ~b->zeros, least = a->ones + b->ones;
    uint64_t no_carry = ~(greatest ^ a->zeros ^ b->zeros), carry = least ^ a->ones ^ b->ones;
    uint64_t known = (a->zeros | a->ones) & (b->zeros | b->ones) & (no_carry | carry);
    sum->zeros = ~greatest & known;
    sum->ones = least & known;
}

static uint64_t arithmetic_zeros(const Terms *terms, const TermShape *shape) {
    const TermNode *a = &terms->nodes[shape->operands[0]], *b = &terms->nodes[shape->operands[1]];
    uint64_t most_a = term_greatest(terms, shape->operands[0]), product;
    uint64_t most_b = term_greatest(terms, shape->operands[1]), least_b = b->ones;
    switch (shape->op) {
    case TERM_MUL:
        return low_mask(trailing_zeros(a) + trailing_zeros(b)) |
               (__builtin_mul_overflow(most_a, most_b, &product) ? 0 : zeros_above(product));
    case TERM_UDIV:
        return least_b ? zeros_above(most_a / least_b) : 0;
    case TERM_UREM:
        return zeros_above(least_b ? MIN(most_a, most_b - 1) : most_a);
    case TERM_SHL:
        return low_mask(trailing_zeros(a));
    case TERM_LSHR:
        return zeros_above(most_a);
    default:
        return 0;
    }
}

void infer_known_bits(const Terms *terms, TermNode *node) {
    const TermShape *shape = &node->shape;
    const TermNode *a = &terms->nodes[shape->operands[0]], *b = &terms->nodes[shape->operands[1]];
    const TermNode *c = &terms->nodes[shape->operands[2]];
    if (!terms->rewriting || shape->width > 64 || a->shape.width > 64)
        return;
    switch (shape->op) {
    case TERM_NOT:
        node->zeros = a->ones;
        node->ones = a->zeros;
        break;
    case TERM_AND:
        node->zeros = a->zeros | b->zeros;
        node->ones = a->ones & b->ones;
        break;
    case TERM_XOR:
        node->zeros = (a->zeros & b->zeros) | (a->ones & b->ones);
        node->ones = (a->zeros & b->ones) | (a->ones & b->zeros);
        break;
    case TERM_CONCAT:
        node->zeros = a->zeros << b->shape.width | b->zeros;
        node->ones = a->ones << b->shape.width | b->ones;
        break;
    case TERM_EXTRACT:
        node->zeros = a->zeros >> shape->parameter;
        node->ones = a->ones >> shape->parameter;
        break;
    case TERM_SEXT:
        node->zeros = (uint64_t)sign_extend(a->zeros, a->shape.width);
        node->ones = (uint64_t)sign_extend(a->ones, a->shape.width);
        break;
    case TERM_ITE:
        node->zeros = b->zeros & c->zeros;
        node->ones = b->ones & c->ones;
        break;
    case TERM_ADD:
        infer_sum(a, b, node);
        break;
    default:
        node->zeros = arithmetic_zeros(terms, shape);
    }
    node->zeros &= low_mask(shape->width);
    node->ones &= low_mask(shape->width);
}
