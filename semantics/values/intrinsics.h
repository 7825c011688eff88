// The table of intrinsics.
#ifndef ASSAY_SEMANTICS_VALUES_INTRINSICS_H
#define ASSAY_SEMANTICS_VALUES_INTRINSICS_H

#include "semantics/values/operation.h"

typedef struct {
    const char *name; // without "llvm." and the type suffixes
    // One letter for the result and one for each operand; see signature.c. Null for any types.
    const char *signature;
    LaneFunction on_lanes; // applied to each lane, or, if the result is 'e', across the lanes
    ValueFunction on_values;
    uint32_t variant;
} Intrinsic;

// Rows of a table, for a function of one lane and for one of whole values.
#define LANES(name, signature, function, variant)                                                  \
    { name, signature, function, NULL, variant }
#define WHOLE(name, signature, function, variant)                                                  \
    { name, signature, NULL, function, variant }

// Null if the function of this name, "llvm." included, has no semantics here.
const Intrinsic *intrinsic_find(const char *name);

bool intrinsic_signature_fits(const char *signature, const Operation *operation);

// The result of a call to the intrinsic, without the call's attributes.
Lanes intrinsic_apply(const Intrinsic *intrinsic, const Operation *call);

#endif
