// Pointers. A pointer is an offset into a block, and its provenance names that block and the
// argument that it is based on.
#ifndef ASSAY_SEMANTICS_MEMORY_POINTER_H
#define ASSAY_SEMANTICS_MEMORY_POINTER_H

#include "semantics/world.h"

// A provenance is, from its lowest bit: the block, the tag, and two flags that only bytes in memory
// and integers have.
enum {
    BLOCK_BITS = 16,
    TAG_BITS = 8,
    PROVENANCE_BITS = BLOCK_BITS + TAG_BITS + 2,
    INTEGER_BIT =
        BLOCK_BITS + TAG_BITS, // these are an integer's bytes, copied from a pointer or not
    UNOWNED_BIT,               // they never were a pointer's
};

// Shared blocks are the caller's and the globals, and any input may point to one. A private block
// is the function's own, or a `noalias` argument's, until its address escapes.
enum {
    NULL_BLOCK = 0,
    FIRST_PRIVATE_BLOCK = 1 << (BLOCK_BITS - 1),
    UNNAMED_BLOCK = FIRST_PRIVATE_BLOCK - 1, // a source of bytes that come from no object
    LAST_BLOCK = (1 << BLOCK_BITS) - 1
};

// Any other tag is the index of an argument plus one.
enum {
    TAG_NONE = 0,
    TAG_FROM_CALLEE = (1 << TAG_BITS) - 1
};

Term block_constant(Terms *terms, uint32_t block);
Term provenance_of(Terms *terms, Term block, uint32_t tag);
Term provenance_of_integer(Terms *terms);

// The same provenance, as an integer carries it or as a pointer does.
Term provenance_as_integer(Terms *terms, Term provenance, bool as_integer);

Lane pointer_into(Terms *terms, uint32_t block, Term offset);
Lane pointer_moved(Terms *terms, Lane pointer, int64_t bytes);
Term pointer_block(World *world, Lane pointer);
Term pointer_has_tag(World *world, Lane pointer, uint32_t tag);

// What a block term can be, as far as its form shows.
typedef struct {
    LIST(uint32_t) listed; // private blocks, and constant globals
    Term shared;           // its value when it is none of those; NO_TERM if it cannot be
} BlockCases;

const BlockCases *block_cases(World *world, Term block);

#endif
