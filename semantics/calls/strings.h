// The functions of <string.h> that only read.
#ifndef ASSAY_SEMANTICS_CALLS_STRINGS_H
#define ASSAY_SEMANTICS_CALLS_STRINGS_H

#include "semantics/values/operation.h"

// The variant says how the scan goes.
enum {
    SCAN_STOPS_AT_NUL = 1,
    SCAN_HAS_LIMIT = 2, // in the last operand
    SCAN_TELLS_ONLY_EQUALITY = 4,
};

Lanes string_length(const Operation *operation);
Lanes string_compare(const Operation *operation);
Lanes string_find(const Operation *operation);

// The text at the pointer, if that is in a constant; else null. With `length` of SIZE_MAX it ends
// at a NUL.
const GString *string_constant(Encoder *encoder, Lane pointer, size_t length, GString *text);

#endif
