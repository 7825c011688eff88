// Between the store and the simplifier. Each rule gets a shape whose operands are not all constant,
// and returns an equal term, or NO_TERM to have the shape stored as it is.
#ifndef ASSAY_SEMANTICS_TERM_REWRITE_H
#define ASSAY_SEMANTICS_TERM_REWRITE_H

#include "semantics/term/build.h"

// The term of exactly this shape.
Term term_intern(Terms *terms, TermShape shape);

// Folds or simplifies; never NO_TERM.
Term rewrite(Terms *terms, TermShape shape);

Term rewrite_not(Terms *terms, Term a);
Term rewrite_and(Terms *terms, Term a, Term b);
Term rewrite_xor(Terms *terms, Term a, Term b);
Term rewrite_ite(Terms *terms, Term condition, Term then, Term otherwise);
Term rewrite_concat(Terms *terms, Term high, Term low);
Term rewrite_extract(Terms *terms, Term a, uint32_t lowest, uint32_t width);
Term rewrite_sext(Terms *terms, Term a, uint32_t width);
Term rewrite_eq(Terms *terms, Term a, Term b);
Term rewrite_ult(Terms *terms, Term a, Term b);
Term rewrite_slt(Terms *terms, Term a, Term b);
Term rewrite_add(Terms *terms, Term a, Term b);
Term rewrite_mul(Terms *terms, Term a, Term b);
Term rewrite_sum_eq(Terms *terms, Term a, Term b);
Term rewrite_mul_overflows(Terms *terms, TermOp op, Term a, Term b);
Term rewrite_division(Terms *terms, TermOp op, Term a, Term b);
Term rewrite_shift(Terms *terms, TermOp op, Term a, Term amount);
Term rewrite_float(Terms *terms, TermShape shape);

// Sets `zeros` and `ones` from the node's operands.
void infer_known_bits(const Terms *terms, TermNode *node);

// Bounds on the unsigned value of a term of at most 64 bits.
uint64_t term_least(const Terms *terms, Term term);
uint64_t term_greatest(const Terms *terms, Term term);

bool is_all_zeros(const Terms *terms, Term term);
bool is_all_ones(const Terms *terms, Term term);
bool is_power_of_two(const Terms *terms, Term term, uint32_t *exponent);

static inline bool is_negation_of(const Terms *terms, Term a, Term b) {
    return (term_op(terms, a) == TERM_NOT && term_operand(terms, a, 0) == b) ||
           (term_op(terms, b) == TERM_NOT && term_operand(terms, b, 0) == a);
}

static inline Term without_not(const Terms *terms, Term a) {
    return term_op(terms, a) == TERM_NOT ? term_operand(terms, a, 0) : a;
}

#endif
