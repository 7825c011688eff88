// What makes a counterexample easy to read, as conditions on the inputs.
#ifndef ASSAY_CHECKER_EXPLAIN_WISHES_H
#define ASSAY_CHECKER_EXPLAIN_WISHES_H

#include "semantics/world.h"

enum {
    LOWEST_PLAIN_ADDRESS = 0x1000,
    HIGHEST_PLAIN_ADDRESS = 0xfffff
};

// The dearest first.
typedef enum {
    WISH_NO_UNDEF,
    WISH_NO_POISON,
    WISH_SMALL_BLOCKS, // and offsets, at low addresses
    WISH_PLAIN_BLOCKS, // alive and not empty
    WISH_SMALL_NUMBERS,
    WISH_COUNT
} Wish;

typedef struct {
    Term conditions[WISH_COUNT];
} Wishes;

// About the inputs that the formula mentions.
Wishes wishes_for(const World *world, Term formula);

#endif
