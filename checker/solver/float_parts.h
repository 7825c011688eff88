// The fields and classes of a float, as integer terms.
#ifndef ASSAY_CHECKER_SOLVER_FLOAT_PARTS_H
#define ASSAY_CHECKER_SOLVER_FLOAT_PARTS_H

#include "semantics/term/build.h"

typedef struct {
    Terms *terms;
    uint32_t exponent_bits;
    uint32_t precision; // with the hidden bit
} Encoding;

typedef struct {
    Term bits, sign, magnitude, exponent, fraction;
    Term is_nan, is_infinite, is_zero, is_finite;
} FloatParts;

// The encoding of a float operation's result, and that of its first operand, where they are floats.
Encoding encoding_of_result(Terms *terms, TermShape shape);
Encoding encoding_of_operand(Terms *terms, TermShape shape);

static inline int64_t encoding_bias(Encoding encoding) {
    return ((int64_t)1 << (encoding.exponent_bits - 1)) - 1;
}

// Magnitudes: all but the sign bit.
Term magnitude_of_zero(Encoding encoding);
Term magnitude_of_one(Encoding encoding);
Term magnitude_of_infinity(Encoding encoding);

// The one NaN that operations give.
Term canonical_nan(Encoding encoding);

FloatParts float_parts(Encoding encoding, Term bits);

// Exactly when an operation with a float result, other than TERM_WITH_NAN, gives a NaN.
Term float_gives_nan(Terms *terms, TermShape shape);

#endif
