// Integer instructions and intrinsics, one lane at a time.
#ifndef ASSAY_SEMANTICS_VALUES_INTEGERS_H
#define ASSAY_SEMANTICS_VALUES_INTEGERS_H

#include "semantics/values/operation.h"

// The variant is the opcode.
Lane integer_arithmetic(const Operation *operation, const Lane *in);
Lane integer_division(const Operation *operation, const Lane *in);
Lane integer_shift(const Operation *operation, const Lane *in);
Lane integer_logic(const Operation *operation, const Lane *in);
Lane integer_comparison(const Operation *operation, const Lane *in);
Lane integer_cast(const Operation *operation, const Lane *in);

Term integer_compare(Terms *terms, Predicate predicate, Term a, Term b);

// For OP_ADD, OP_SUB, OP_MUL and OP_SHL.
Term integer_wrapping(Terms *terms, Opcode opcode, Term a, Term b);
Term integer_overflows(Terms *terms, Opcode opcode, Term a, Term b, bool is_signed);

// The variant of an intrinsic that has an opcode and a signedness.
enum {
    VARIANT_SIGNED = 1 << 8,
    VARIANT_SATURATES = 1 << 9,
    VARIANT_OPCODE = VARIANT_SIGNED - 1
};

Lane integer_saturating(const Operation *operation, const Lane *in);
Lanes integer_with_overflow(const Operation *operation);
Lane integer_fixed_product(const Operation *operation, const Lane *in);
Lane integer_three_way(const Operation *operation, const Lane *in);

// The variant is the predicate under which the first operand is the result.
Lane integer_extreme(const Operation *operation, const Lane *in);

// The variant is OP_SHL for the one that works on the left, else OP_LSHR.
Lane integer_funnel_shift(const Operation *operation, const Lane *in);
Lane integer_count_zeros(const Operation *operation, const Lane *in);

// The variant is the number of bits that stay together.
Lane integer_reverse(const Operation *operation, const Lane *in);

Lane integer_abs(const Operation *operation, const Lane *in);
Lane integer_count_ones(const Operation *operation, const Lane *in);
Lane integer_carryless_product(const Operation *operation, const Lane *in);

#endif
