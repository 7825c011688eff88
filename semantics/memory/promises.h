// What a function's own attributes promise about its use of memory and of its pointer parameters.
#ifndef ASSAY_SEMANTICS_MEMORY_PROMISES_H
#define ASSAY_SEMANTICS_MEMORY_PROMISES_H

#include "semantics/memory/state.h"

// The tag of the pointers that are based on a parameter.
uint32_t parameter_tag(uint32_t parameter);

// What a set of function attributes allows at a location, old spellings included.
MemoryAccess allowed_access(const AttributeSet *set, MemoryLocation location);

// What a set of parameter attributes allows through the pointer.
MemoryAccess allowed_through(const AttributeSet *set);

// The CaptureComponent bits that they allow, by the return value or otherwise.
unsigned allowed_captures(const AttributeSet *set, bool by_return);

// Whether such an access through the pointer is undefined.
Term promises_forbid(Encoder *encoder, Lane pointer, MemoryAccess kind);

Term promises_forbid_freeing(Encoder *encoder, Lane pointer);

// Whether keeping these components of the pointer beyond the call is undefined.
Term promises_forbid_capture(Encoder *encoder, Lane pointer, unsigned components, bool by_return);

// Whether the function promises to keep less of some parameter than the source does.
bool promises_capture_less(const Encoder *encoder);

// Whether a read gives poison because the function may only write there, and has not yet.
Term promises_hide(Encoder *encoder, Span span);

// Only a plain write can keep the promise of `initializes`.
void promises_screen_atomic_write(Encoder *encoder, Span span, Term condition);

// Whether a callee may read, through the pointer, what only the target promises to write first.
Term promises_newly_hide(Encoder *encoder, Lane pointer);

// Rules out a proof if the target alone makes a promise that nothing here can check.
void promises_screen(Encoder *encoder);

// The same for a promise about a parameter that the next callee may find in memory.
void promises_screen_lent(Encoder *encoder, MemoryAccess access);

// The same for a new `captures` on a pointer whose address the function looks at.
void promises_screen_address(Encoder *encoder, Lane pointer, unsigned component);

// Whether the byte counts as poison once the function has returned, or unwound.
Term promises_discard(Encoder *encoder, Lane byte, bool unwinding);

// Makes undef what `initializes` names and the function has not written.
void promises_keep_on_return(Encoder *encoder);

#endif
