// The functions of the maths library whose results IEEE 754 does not fix to the last bit.
#ifndef ASSAY_SEMANTICS_VALUES_MATH_H
#define ASSAY_SEMANTICS_VALUES_MATH_H

#include "semantics/values/operation.h"

// X(enumerator, name)
// clang-format off
#define MATH_FUNCTIONS(X)                                                                          \
    X(MATH_EXP, "exp")                                                                             \
    X(MATH_EXP2, "exp2") X(MATH_EXP10, "exp10") X(MATH_LOG, "log") X(MATH_LOG2, "log2")            \
        X(MATH_LOG10, "log10") X(MATH_SIN, "sin") X(MATH_COS, "cos") X(MATH_TAN, "tan")            \
            X(MATH_ASIN, "asin") X(MATH_ACOS, "acos") X(MATH_ATAN, "atan") X(MATH_SINH, "sinh")    \
                X(MATH_COSH, "cosh") X(MATH_TANH, "tanh")

// clang-format on

typedef enum {
#define X(enumerator, name) enumerator,
    MATH_FUNCTIONS(X)
#undef X
} MathFunction;

// The variant is a MathFunction.
Lane math_unary(const Operation *operation, const Lane *in);

Lane math_pow(const Operation *operation, const Lane *in);
Lane math_powi(const Operation *operation, const Lane *in);
Lane math_atan2(const Operation *operation, const Lane *in);

#endif
