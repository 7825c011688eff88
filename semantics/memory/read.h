// Reading memory: each read is answered from the writes before it, so that no array reaches the
// solver.
#ifndef ASSAY_SEMANTICS_MEMORY_READ_H
#define ASSAY_SEMANTICS_MEMORY_READ_H

#include "semantics/memory/blocks.h"

typedef struct {
    Term block, offset;
    uint32_t size;
    uint64_t align;
    const AliasClass *aliasing;
    bool as_pointer;
} Read;

// The bytes as one number in the layout's byte order, with the provenance of the first, or as a
// pointer. One poison byte makes it poison. It checks nothing.
Lane memory_read(Encoder *encoder, const Memory *memory, Read read);

// The same for a constant whose contents are known.
Lane constant_read(Encoder *encoder, const Global *global, Read read);

// Bytes as they were on entry, or as a callee left them: `source` names the inputs that say so.
Lane environment_read(Encoder *encoder, const CallSite *source, Read read);

// Conversions between a pointer and its bytes.
Lane bytes_of_pointer(Encoder *encoder, Lane pointer);
Lane pointer_of_bytes(Encoder *encoder, Lane bytes);

// The block that an integer points into when it is used as a pointer of the type, which is null for
// address space 0.
Term block_at(Encoder *encoder, Term address, const Type *type);

// A constant address.
Lane pointer_of_constant(Encoder *encoder, Term address);

// `size` bytes from position `at`, which may be any term, of a number.
Lane bytes_slice(Encoder *encoder, Lane bytes, Term at, uint32_t size);

// Two runs of bytes, the first at the lower address, as one. `first` may have no bits.
Lane bytes_join(Encoder *encoder, Lane first, Lane second);

Lane bytes_undef(Encoder *encoder, uint32_t size);

#endif
