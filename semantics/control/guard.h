// Path conditions, kept as a tree of decisions so that a join can undo the branch before it.
#ifndef ASSAY_SEMANTICS_CONTROL_GUARD_H
#define ASSAY_SEMANTICS_CONTROL_GUARD_H

#include "semantics/term/build.h"

typedef struct Guard Guard;
struct Guard {
    const Guard *parent; // null at the entry
    Term decision;
    Term path; // all the decisions from the entry
    uint32_t depth;
    Guard *child, *sibling; // so that equal decisions give one guard
};

const Guard *guard_entry(Arena *arena);

// Null if that cannot happen.
const Guard *guard_narrow(Terms *terms, const Guard *guard, Term decision);

// Merges item `from` into item `into`. Where one of them is taken, `selector` says it is `into`.
typedef void (*GuardMerger)(void *context, uint32_t into, uint32_t from, Term selector);

// Merges items whose guards exclude each other into item 0, and gives the guard of them all.
const Guard *guard_join(Terms *terms, const Guard *const *guards, uint32_t count, GuardMerger merge,
                        void *context);

#endif
