// What a callee or the caller can see of memory and of pointers, in a form that two sides can
// compare.
#ifndef ASSAY_SEMANTICS_CALLS_VIEWS_H
#define ASSAY_SEMANTICS_CALLS_VIEWS_H

#include "semantics/calls/site.h"

typedef enum {
    VIEW_NUMBER,
    VIEW_POINTER,
    VIEW_BYTES
} ViewKind;

static inline ViewKind view_kind_of(const Type *scalar) {
    return scalar->kind == TYPE_POINTER ? VIEW_POINTER : VIEW_NUMBER;
}

// The lane without what no one else can see. That of a pointer holds its address beside its offset.
Lane view_of(Encoder *encoder, ViewKind kind, Lane lane);

// Whether the target's view may stand for the source's, if neither is poison.
Term view_stands_for(Terms *terms, ViewKind kind, Lane source, Lane target);

// The blocks that may matter to others: one term for any shared block, at `probe`, then each
// private block that has been shown to anyone.
TermList view_blocks(Encoder *encoder, Lane probe);

// Bytes of the copy that a call makes under `byval`. That of a dead local is poison.
Lane view_copied_bytes(const CallSite *call, Lane place, uint32_t size);

Lane view_bytes(Encoder *encoder, const Memory *memory, Term block, Term offset, uint32_t size);

#endif
