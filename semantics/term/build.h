// Constructors for integer and Boolean terms. Operands of one call have one width.
#ifndef ASSAY_SEMANTICS_TERM_BUILD_H
#define ASSAY_SEMANTICS_TERM_BUILD_H

#include "semantics/term/term.h"

static inline Term term_bool(bool value) {
    return value ? TERM_TRUE : TERM_FALSE;
}

Term term_zero(Terms *terms, uint32_t width);
Term term_ones(Terms *terms, uint32_t width);
Term term_power_of_two(Terms *terms, uint32_t width, uint32_t exponent);
Term term_signed_min(Terms *terms, uint32_t width);
Term term_signed_max(Terms *terms, uint32_t width);

// A constant as wide as `model`.
Term term_like(Terms *terms, Term model, int64_t value);

// For an integer operation on two operands of one width.
Term term_binary(Terms *terms, TermOp op, Term a, Term b);

Term term_not(Terms *terms, Term a);
Term term_and(Terms *terms, Term a, Term b);
Term term_and_not(Terms *terms, Term a, Term negated);
Term term_or(Terms *terms, Term a, Term b);
Term term_xor(Terms *terms, Term a, Term b);
Term term_implies(Terms *terms, Term a, Term b);
Term term_ite(Terms *terms, Term condition, Term then, Term otherwise);

// `high` may be NO_TERM, so that a loop can start from nothing.
Term term_concat(Terms *terms, Term high, Term low);
Term term_extract(Terms *terms, Term a, uint32_t lowest, uint32_t width);
Term term_bit(Terms *terms, Term a, uint32_t index);
Term term_sign(Terms *terms, Term a);

// Both truncate when the width is smaller.
Term term_zext(Terms *terms, Term a, uint32_t width);
Term term_sext(Terms *terms, Term a, uint32_t width);

Term term_eq(Terms *terms, Term a, Term b);
Term term_ne(Terms *terms, Term a, Term b);
Term term_is_zero(Terms *terms, Term a);
Term term_ult(Terms *terms, Term a, Term b);
Term term_ule(Terms *terms, Term a, Term b);
Term term_slt(Terms *terms, Term a, Term b);
Term term_sle(Terms *terms, Term a, Term b);

Term term_add(Terms *terms, Term a, Term b);
Term term_sub(Terms *terms, Term a, Term b);
Term term_negate(Terms *terms, Term a);
Term term_mul(Terms *terms, Term a, Term b);
Term term_magnitude(Terms *terms, Term a);

Term term_add_overflows(Terms *terms, Term a, Term b, bool is_signed);
Term term_sub_overflows(Terms *terms, Term a, Term b, bool is_signed);
Term term_mul_overflows(Terms *terms, Term a, Term b, bool is_signed);

// Each is as wide as its operand.
Term term_count_ones(Terms *terms, Term a);
Term term_count_leading_zeros(Terms *terms, Term a);
Term term_count_trailing_zeros(Terms *terms, Term a);

// The groups of `group_width` bits in reverse order.
Term term_reverse(Terms *terms, Term a, uint32_t group_width);

#endif
