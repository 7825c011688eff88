// Loads and stores: what makes one undefined, and how a value lies in memory.
#ifndef ASSAY_SEMANTICS_MEMORY_ACCESS_H
#define ASSAY_SEMANTICS_MEMORY_ACCESS_H

#include "semantics/memory/blocks.h"
#include "semantics/values/operation.h"

// One scalar of a value, a byte of a packed vector, or padding.
typedef struct {
    uint64_t offset;
    uint32_t size;
    Lane value;
    bool is_pointer;
} Piece;

typedef LIST(Piece) PieceList;

// In order of offset, and covering the type's store size.
PieceList value_as_pieces(Encoder *encoder, const Type *type, Lanes value);

// Neither checks anything.
Lanes value_load(Encoder *encoder, const Memory *memory, const Type *type, Span span);
void value_store(Encoder *encoder, const Type *type, Lanes value, Span span, Term condition);

// The same as value_load, with poison where access_reads_poison says so.
Lanes access_read(Encoder *encoder, const Memory *memory, const Type *type, Span span);

// The part of access_check that is about the address alone. Gives the pointer's one value.
Lane access_check_address(Encoder *encoder, Lane pointer, uint64_t align, Term condition);

// Adds the hazards of an access that happens where `condition` holds, and gives its span.
Span access_check(Encoder *encoder, Lane pointer, Term length, uint64_t align, MemoryAccess kind,
                  Term condition);

// Whether reading the span gives poison whatever it holds: it is a dead stack object's, or the
// function has promised to write it first, or the read is a race.
// That is exact for one lane; of more, such a read by the target is a doubtful hazard.
Term access_reads_poison(Encoder *encoder, Span span, bool is_one_lane);

Lanes access_alloca(const Operation *operation);
Lanes access_load(const Operation *operation);
Lanes access_store(const Operation *operation);

#endif
