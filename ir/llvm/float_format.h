// LLVM writes floats of most types as doubles. These convert encodings, NaN payloads included.
#ifndef ASSAY_IR_LLVM_FLOAT_FORMAT_H
#define ASSAY_IR_LLVM_FLOAT_FORMAT_H

#include "ir/type.h"

// Rounds to the nearest, ties to even. False when that changed the value.
bool float_from_double(FloatKind kind, uint64_t encoding, uint64_t words[2]);

uint64_t float_single_to_double(uint32_t encoding);

#endif
