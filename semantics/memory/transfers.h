// Intrinsics that access memory.
#ifndef ASSAY_SEMANTICS_MEMORY_TRANSFERS_H
#define ASSAY_SEMANTICS_MEMORY_TRANSFERS_H

#include "semantics/memory/access.h"

// The operands are as for llvm.memcpy and llvm.memset; the last, `volatile`, may be missing. A
// result, if there is one, is the destination. The variant is made of these.
enum {
    TRANSFER_MAY_OVERLAP = 1,
    TRANSFER_BY_ELEMENTS = 2
};
Lanes transfer_copy(const Operation *operation);
Lanes transfer_fill(const Operation *operation);

// The variant says whether it starts.
Lanes transfer_lifetime(const Operation *operation);

// Masked loads and gathers; masked stores and scatters.
Lanes transfer_masked_load(const Operation *operation);
Lanes transfer_masked_store(const Operation *operation);

// A length of any width as an offset. One that does not fit becomes one that no block has.
Term transfer_length(Encoder *encoder, Lane length);

// Neither checks anything.
void memory_copy(Encoder *encoder, Span to, Lane from, Term condition);
void memory_fill(Encoder *encoder, Span to, Lane byte, Term condition);

#endif
