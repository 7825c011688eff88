// Floating-point instructions and intrinsics, one lane at a time.
#ifndef ASSAY_SEMANTICS_VALUES_FLOATS_H
#define ASSAY_SEMANTICS_VALUES_FLOATS_H

#include "semantics/values/fast_math.h"

// The format of an operand's lanes, and of the result's first.
FloatFormat floats_operand_format(const Operation *operation, uint32_t operand);
FloatFormat floats_result_format(const Operation *operation);

// What arithmetic sees of an operand: the denormal mode applies, and a NaN is any NaN.
Term floats_operand(const Operation *operation, const Lane *in, uint32_t operand);

// The same where the sign of a zero shows in more than the sign of a zero result, so `nsz` frees
// it.
Term floats_signed_operand(const Operation *operation, const Lane *in, uint32_t operand);

// The lane that an arithmetic operation gives for the IEEE 754 result `exact`: under the denormal
// mode and the fast-math flags, and with any NaN that the reference allows.
Lane floats_algebraic_result(const Operation *operation, Algebra algebra, const Lane *in,
                             Term exact);

static inline Lane floats_result(const Operation *operation, const Lane *in, Term exact) {
    return floats_algebraic_result(operation, ALGEBRA_NONE, in, exact);
}

// The same for an operation that only moves bits: just `nnan`, `ninf` and `nsz` apply.
Lane floats_bitwise_result(const Operation *operation, const Lane *in, Term bits);

// Whether it is one of the attributes, like "no-nans-fp-math", that act as a flag on a whole
// function.
bool floats_attribute_relaxes(const Attribute *attribute);

// The poison that `nnan` and `ninf` make of the operands.
Term floats_forbidden_operands(const Operation *operation, const Lane *in);

// Gives a zero a sign of free choice, where `condition` holds.
Term floats_either_zero(Encoder *encoder, FloatFormat format, Term bits, Term condition);

// The result of a select or phi under its fast-math flags.
Lanes floats_pass_through(Encoder *encoder, const Instruction *instruction, Lanes value);

// The variant is the opcode.
Lane floats_negation(const Operation *operation, const Lane *in);
Lane floats_arithmetic(const Operation *operation, const Lane *in);
Lane floats_comparison(const Operation *operation, const Lane *in);
Lane floats_conversion(const Operation *operation, const Lane *in);
Lane floats_to_integer(const Operation *operation, const Lane *in);
Lane floats_to_integer_saturating(const Operation *operation, const Lane *in);
Lane floats_from_integer(const Operation *operation, const Lane *in);

// The variant is a Rounding.
Lane floats_round(const Operation *operation, const Lane *in);
Lane floats_round_to_integer(const Operation *operation, const Lane *in);

// The variant says which of these it is, and whether it is the greatest that is wanted.
enum {
    EXTREME_NUM,
    EXTREME_PROPAGATING,
    EXTREME_NUMBER,
    EXTREME_KIND = 3,
    EXTREME_GREATEST = 4
};
Lane floats_extreme(const Operation *operation, const Lane *in);

Lane floats_abs(const Operation *operation, const Lane *in);
Lane floats_copysign(const Operation *operation, const Lane *in);
Lane floats_sqrt(const Operation *operation, const Lane *in);
Lane floats_fma(const Operation *operation, const Lane *in);
Lane floats_fmuladd(const Operation *operation, const Lane *in);
Lane floats_canonicalize(const Operation *operation, const Lane *in);
Lane floats_ldexp(const Operation *operation, const Lane *in);
Lane floats_is_class(const Operation *operation, const Lane *in);
Lanes floats_frexp(const Operation *operation);

#endif
