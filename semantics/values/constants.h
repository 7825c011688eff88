// The values of constants.
#ifndef ASSAY_SEMANTICS_VALUES_CONSTANTS_H
#define ASSAY_SEMANTICS_VALUES_CONSTANTS_H

#include "semantics/encoder.h"

// The type has semantics. If the constant has none, the encoder fails and the result is poison.
Lanes constant_lanes(Encoder *encoder, const Value *constant);

Lane constant_zero_lane(Encoder *encoder, const Type *scalar);

// Different indices give different readings.
Lane constant_undef_lane(Encoder *encoder, const Type *scalar, uint32_t index);

// The bits of a VALUE_BITS.
Term constant_bits(Terms *terms, const Value *constant);

#endif
