// Instructions and intrinsics that move lanes about.
#ifndef ASSAY_SEMANTICS_VALUES_VECTORS_H
#define ASSAY_SEMANTICS_VALUES_VECTORS_H

#include "semantics/values/operation.h"

Lanes vector_extract(const Operation *operation);
Lanes vector_insert(const Operation *operation);
Lanes vector_shuffle(const Operation *operation);
Lanes vector_bitcast(const Operation *operation);
Lanes aggregate_extract(const Operation *operation);
Lanes aggregate_insert(const Operation *operation);

Lanes vector_reverse(const Operation *operation);
Lanes vector_splice(const Operation *operation);
Lanes vector_extract_part(const Operation *operation);
Lanes vector_insert_part(const Operation *operation);
Lanes vector_interleave(const Operation *operation);
Lanes vector_deinterleave(const Operation *operation);
Lanes vector_scale(const Operation *operation);
Lanes vector_steps(const Operation *operation);
Lanes vector_active_lanes(const Operation *operation);

// Folds the lanes of the last operand with `function` in order, from the first operand if there are
// two.
Lanes vector_reduce(const Operation *operation, LaneFunction function);

// The lanes, which are no pointers, as lanes of another width. One that overlaps poison is poison.
Lanes lanes_regroup(Encoder *encoder, Lanes lanes, uint32_t width);

#endif
