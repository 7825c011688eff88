// x86_fp80. Its numbers are those of an IEEE 754 format of 79 bits, and its encoding spells out the
// integer bit that such a format implies.
#ifndef ASSAY_SEMANTICS_VALUES_EXTENDED_H
#define ASSAY_SEMANTICS_VALUES_EXTENDED_H

#include "semantics/encoder.h"

// Between a lane's bits and a number in float_format_of(scalar). For other types they are the same.
Term extended_number(Terms *terms, const Type *scalar, Term bits);
Term extended_bits(Terms *terms, const Type *scalar, Term number);

// The same for an operand, whose integer bit is assumed to be right, and for a result. Undef has
// the other encodings too, and passes fold `x * 1` to `x`: so `strays` says whether an operand is
// such a reading, and the result then has the wrong bit as well.
Lane extended_operand(Encoder *encoder, const Type *scalar, Lane lane, Term *strays);
Lane extended_result(Encoder *encoder, const Type *scalar, Lane lane, Term strays);

#endif
