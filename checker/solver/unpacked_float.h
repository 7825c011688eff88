// Finite numbers with room to compute in, and the way back to an encoding.
#ifndef ASSAY_CHECKER_SOLVER_UNPACKED_FLOAT_H
#define ASSAY_CHECKER_SOLVER_UNPACKED_FLOAT_H

#include "checker/solver/float_parts.h"

// The top bit of the significand weighs two to the power of (exponent - bias). The lowest may be
// sticky: set when anything below it was.
typedef struct {
    Term sign;
    Term exponent; // signed
    Term significand;
} Unpacked;

// A width for exponents that holds whatever arithmetic on significands of that width can reach.
uint32_t unpacked_exponent_width(uint32_t exponent_bits, uint32_t significand_width);

// A subnormal number keeps its leading zeros.
Unpacked unpack(Encoding encoding, FloatParts parts, uint32_t exponent_width);

// Shifts the leading zeros out. Zero stays zero, with any exponent.
Unpacked unpacked_normalise(Terms *terms, Unpacked number);

// To a significand of another width, padded with zeros or made sticky.
Unpacked unpacked_resize(Terms *terms, Unpacked number, uint32_t width);

// To an exponent that is higher by `amount`, which is unsigned. Only the significand is returned.
Term unpacked_align(Terms *terms, Term significand, Term amount);

// Rounds to nearest even. The number is normalised, or zero, or has an exponent of at most one.
Term unpacked_round(Encoding encoding, Unpacked number, bool may_underflow);

#endif
