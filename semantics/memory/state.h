// Memory at one point of a run: for each block, the writes that it has had.
#ifndef ASSAY_SEMANTICS_MEMORY_STATE_H
#define ASSAY_SEMANTICS_MEMORY_STATE_H

#include "semantics/encoder.h"

// Some bytes. The pointer holds no reading of undef.
typedef struct {
    Lane pointer;
    Term length;
    uint64_t align;             // that the address surely has, unless the run is undefined
    const AliasClass *aliasing; // null if it may alias anything
} Span;

typedef enum {
    HISTORY_START, // the block as it was made
    HISTORY_STORE,
    HISTORY_FILL,
    HISTORY_COPY,
    HISTORY_FREE,
    HISTORY_CALL,
    HISTORY_MERGE,
    HISTORY_SKIP, // this and the next: see skip.h
    HISTORY_WATCH,
} HistoryKind;

typedef struct Skip Skip;
typedef struct Watch Watch;

typedef struct History History;
struct History {
    HistoryKind kind;
    const History *before;
    Term condition;           // under which it happens; for a merge, under which `before` is taken
    Span span;                // what is written or freed
    Lane value;               // STORE: its bytes as one number, or a pointer; FILL: one byte
    bool is_pointer;          // STORE
    Lane from;                // COPY
    const Memory *snapshot;   // COPY
    const CallSite *call;     // CALL
    const History *otherwise; // MERGE
    const Skip *skip;
    const Watch *watch;
};

typedef struct {
    const History *history; // null if the run has not made the block
    Term alive;
    Term readable, writable; // by any callee, since the pointer has escaped
} LocalState;

struct Memory {
    const History *shared;
    LIST(LocalState) locals; // as the behaviour lists them
    Term running;            // every call so far has returned
    TermList counters;       // of calls
};

const Memory *memory_new(Encoder *encoder);

// The current memory, to be changed in place.
Memory *memory_edit(Encoder *encoder);

// The current memory, which later changes will leave alone.
const Memory *memory_snapshot(Encoder *encoder);

const Memory *memory_merge(Encoder *encoder, Term selector, const Memory *then,
                           const Memory *otherwise);

// Whether anything has been written or freed that others may see.
bool memory_is_touched(const Encoder *encoder, const Memory *memory);

// All false for a block that the run has not made.
LocalState memory_local(const Memory *memory, const Local *local);

Term memory_counter(const Encoder *encoder, const Memory *memory, uint32_t index);

// Adds the step to the history of each block that its span may be in.
void memory_record(Encoder *encoder, History step);

const History *history_append(Encoder *encoder, const History *before, History step);

#endif
