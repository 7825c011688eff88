// The flags that license rewriting: reassoc, arcp, contract and afn (LangRef, "Rewrite-based
// flags").
//
// In the target, a flagged operation gives an unknown function of its exact result. The source may
// give the exact result, that same function, or the value of a target expression that the flags let
// it be rewritten to. docs/semantics.md lists those rewrites.
#ifndef ASSAY_SEMANTICS_VALUES_FAST_MATH_H
#define ASSAY_SEMANTICS_VALUES_FAST_MATH_H

#include "semantics/values/operation.h"

typedef enum {
    ALGEBRA_NONE,
    ALGEBRA_NEGATE,
    ALGEBRA_ADD,
    ALGEBRA_SUBTRACT,
    ALGEBRA_MULTIPLY,
    ALGEBRA_DIVIDE,
    ALGEBRA_MULTIPLY_ADD,
} Algebra;

// What stands for the exact result `bits` under the operation's flags.
Term fast_math_relax(const Operation *operation, Term bits);

// The result of the operation, or in the source what it is rewritten to.
Lane fast_math_rewrite(const Operation *operation, Algebra algebra, const Lane *in, Term exact,
                       Lane result);

Lanes fast_math_fence(const Operation *operation);

#endif
