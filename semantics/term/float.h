// Constructors for float terms. The arithmetic ones give some NaN where IEEE 754 gives a NaN; which
// NaN a program may see is for the semantics to say, with float_with_nan.
#ifndef ASSAY_SEMANTICS_TERM_FLOAT_H
#define ASSAY_SEMANTICS_TERM_FLOAT_H

#include "semantics/term/build.h"

// An IEEE 754 binary format.
typedef struct {
    uint32_t width, exponent_bits;
} FloatFormat;

static inline uint32_t float_fraction_bits(FloatFormat format) {
    return format.width - 1 - format.exponent_bits;
}

static inline int64_t float_bias(FloatFormat format) {
    return ((int64_t)1 << (format.exponent_bits - 1)) - 1;
}

// The bits of the mask of llvm.is.fpclass.
typedef enum {
    CLASS_SIGNALLING_NAN = 1,
    CLASS_QUIET_NAN = 2,
    CLASS_NEGATIVE_INFINITY = 4,
    CLASS_NEGATIVE_NORMAL = 8,
    CLASS_NEGATIVE_SUBNORMAL = 16,
    CLASS_NEGATIVE_ZERO = 32,
    CLASS_POSITIVE_ZERO = 64,
    CLASS_POSITIVE_SUBNORMAL = 128,
    CLASS_POSITIVE_NORMAL = 256,
    CLASS_POSITIVE_INFINITY = 512,
} FloatClass;

Term float_infinity(Terms *terms, FloatFormat format);
Term float_quiet_nan(Terms *terms, FloatFormat format);
Term float_of_double(Terms *terms, FloatFormat format, double value);

// A term that equals `a`, except that it may be another NaN where `a` is one. It leaves out the
// choice of a NaN's bits, which arithmetic and comparisons cannot see.
Term float_up_to_nan(Terms *terms, FloatFormat format, Term a);
Term float_with_nan(Terms *terms, FloatFormat format, Term a, Term nan);

// The quiet bit and payload of a NaN, as a format with `width` such bits would hold them.
Term float_payload(Terms *terms, FloatFormat format, Term nan, uint32_t width);

Term float_is_nan(Terms *terms, FloatFormat format, Term a);
Term float_is_signalling(Terms *terms, FloatFormat format, Term a);
Term float_is_infinite(Terms *terms, FloatFormat format, Term a);
Term float_is_zero(Terms *terms, FloatFormat format, Term a);
Term float_is_subnormal(Terms *terms, FloatFormat format, Term a);
Term float_in_classes(Terms *terms, FloatFormat format, Term a, unsigned classes);

// Both are false if an operand is a NaN.
Term float_less(Terms *terms, FloatFormat format, Term a, Term b);
Term float_equal(Terms *terms, FloatFormat format, Term a, Term b);

// These change the sign bit alone.
Term float_with_sign(Terms *terms, Term a, Term sign);
Term float_negate(Terms *terms, Term a);
Term float_abs(Terms *terms, Term a);

Term float_add(Terms *terms, FloatFormat format, Term a, Term b);
Term float_multiply(Terms *terms, FloatFormat format, Term a, Term b);
Term float_divide(Terms *terms, FloatFormat format, Term a, Term b);
Term float_remainder(Terms *terms, FloatFormat format, Term a, Term b);
Term float_fma(Terms *terms, FloatFormat format, Term a, Term b, Term c);
Term float_sqrt(Terms *terms, FloatFormat format, Term a);
Term float_round(Terms *terms, FloatFormat format, Term a, Rounding rounding);
Term float_convert(Terms *terms, FloatFormat to, FloatFormat from, Term a);

// a * 2^exponent, for a signed exponent of any width.
Term float_scale(Terms *terms, FloatFormat format, Term a, Term exponent);

// As C's frexp; the exponent, of `exponent_width` bits, means nothing for an infinity or a NaN.
Term float_split(Terms *terms, FloatFormat format, Term a, uint32_t exponent_width, Term *exponent);

Term float_of_integer(Terms *terms, FloatFormat format, Term a, bool is_signed);

// Truncates. The result means nothing unless float_fits_integer holds.
Term float_to_integer(Terms *terms, FloatFormat format, Term a, uint32_t width, bool is_signed);
Term float_fits_integer(Terms *terms, FloatFormat format, Term a, uint32_t width, bool is_signed);

#endif
