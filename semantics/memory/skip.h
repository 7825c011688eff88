// Memory after laps of a loop that are not followed.
#ifndef ASSAY_SEMANTICS_MEMORY_SKIP_H
#define ASSAY_SEMANTICS_MEMORY_SKIP_H

#include "semantics/memory/read.h"

typedef enum {
    FREES_NOTHING,
    FREES_AS_A_CALLEE,
    FREES_ANY_HEAP
} Freeing;

// HISTORY_SKIP: the bytes are inputs. Skips of one name have the same inputs, on either side.
struct Skip {
    const char *name;
    bool has_undef;
    Freeing freeing; // of shared blocks
    const Encoder *owner;
    const Memory *escapes; // pointers lead only to the private blocks that have wholly escaped here
};

// HISTORY_WATCH: changes nothing, but may know the answer to a read. That has no bits otherwise.
struct Watch {
    Lane (*answer)(void *context, const History *watch, Read read);
    void *context;
};

Lane skip_read(Encoder *encoder, const Skip *skip, Read read);
Term skip_frees(Encoder *encoder, const Skip *skip, Term block);

// Whether anyone may do with the block all that a pointer to it allows.
Term local_has_wholly_escaped(Terms *terms, const Memory *memory, const Local *local);

// Whether the byte is one that the skip could not stand for if its `escapes` were `memory`. Others
// may see the byte if `is_shown`.
Term skip_misses_pointer(Encoder *encoder, const Memory *memory, Lane byte, bool is_shown);

#endif
