// Values. Every first-class value is a row of lanes: its scalars, in order.
#ifndef ASSAY_SEMANTICS_LANE_H
#define ASSAY_SEMANTICS_LANE_H

#include "ir/type.h"
#include "semantics/term/float.h"
#include "semantics/term/walk.h"

// The terms of a lane may hold readings of undef, and then it stands for a set
// (semantics/undef/undef.h).
typedef struct {
    Term bits;       // a pointer's are its offset from the start of its block
    Term poison;     // if this holds, the rest means nothing
    Term provenance; // see semantics/memory/pointer.h; an integer has one only if it was a pointer
} Lane;

typedef struct {
    Lane *items;
    uint32_t count;
} Lanes;

enum {
    MOST_LANES = 1 << 16
};

// More than MOST_LANES for any type that has more.
uint32_t lane_count(const Type *type);

// The index of the first lane of one member of a vector, array or struct.
uint32_t lane_of_member(const Type *type, uint64_t member);

// The scalar type of one lane.
const Type *lane_type(const Type *type, uint32_t lane);

// Whether a float type is one of IEEE 754's binary formats.
bool is_ieee_float(const Type *type);

// For x86_fp80, that of its numbers: see values/extended.h.
FloatFormat float_format_of(const Type *type);

Lanes lanes_new(Arena *arena, uint32_t count);
Lanes lanes_copy(Arena *arena, Lanes lanes);
Lanes lanes_of_one(Arena *arena, Lane lane);

static inline Lane lane_of_bits(Term bits) {
    return (Lane){bits, TERM_FALSE, NO_TERM};
}

Lane lane_rewrite(Terms *terms, TermRewriter *rewriter, Lane lane);
Lane lane_poisoned_if(Terms *terms, Lane lane, Term condition);
Lane lane_ite(Terms *terms, Term condition, Lane then, Lane otherwise);
Lanes lanes_ite(Terms *terms, Term condition, Lanes then, Lanes otherwise);

#endif
