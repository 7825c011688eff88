// When a private block becomes known to callees and to the caller.
#ifndef ASSAY_SEMANTICS_MEMORY_ESCAPE_H
#define ASSAY_SEMANTICS_MEMORY_ESCAPE_H

#include "semantics/memory/state.h"

typedef LIST(Local *) Locals;

// The private blocks whose address the program has seen as a number, and which the term is computed
// from.
Locals addresses_in(Encoder *encoder, Term bits);

// Notes that the program sees where the value, if it is or was a pointer, points.
void escape_as_number(Encoder *encoder, Lane value);

// Notes that a callee may have made the number from the pointer, as `ptrtoint` does.
void escape_note_disguise(Encoder *encoder, Lane pointer, Term number);

// Whether undef selects the block of the pointer.
Term escape_block_varies(Encoder *encoder, Lane value);

// Notes that a callee may get hold of the parameters that the value is based on.
void escape_note_lent(Encoder *encoder, Lane value);

// Remember where the pointers are that may escape later.
void escape_note_store(Encoder *encoder, const History *store);
void escape_note_copy(Encoder *encoder, const History *copy);

// The value is shown to others; they may later read through it if `readable` holds, and write if
// `writable` does. An integer counts if it is computed from an address. `route` says how it is
// shown.
void escape_value(Encoder *encoder, Lane value, bool is_pointer, Term readable, Term writable,
                  const char *route);

// Lets out the pointers that are now stored where `call` can read them, or, if it is null, the
// caller.
void escape_through_memory(Encoder *encoder, const CallSite *call);

// Whether the caller can read the block once the function has ended.
Term caller_can_see(Encoder *encoder, const Memory *memory, Term block);

// Whether a pointer to a private block may have been stored in the block.
bool escape_may_hold_pointer(Encoder *encoder, Term block);

// Whether a run on constants may have let the block out unnoticed, by arithmetic on its address.
bool escape_may_be_missed(const Terms *terms, const Local *local);

#endif
