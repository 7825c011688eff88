// The bytes of a stored value that comes from undef vary together, but memory is compared byte by
// byte. So such runs of bytes are followed, and also compared whole. Where one cannot be followed
// the tie is lost, which would give the source behaviours that it does not have.
#ifndef ASSAY_SEMANTICS_MEMORY_TIES_H
#define ASSAY_SEMANTICS_MEMORY_TIES_H

#include "semantics/memory/state.h"

void ties_note_store(Encoder *encoder, const History *store);
void ties_note_copy(Encoder *encoder, const History *copy);

// The lanes of a value are stored one by one.
void ties_note_lanes(Encoder *encoder, Lanes value);

// Whether a run of `size` bytes starts at the byte.
Term ties_start_at(Encoder *encoder, Lane byte, uint32_t size);

// Whether the source loses a tie that the target does not lose in the same way.
Term ties_are_lost_alone(Encoder *source, const Encoder *target);

#endif
