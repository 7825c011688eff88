// Traversals of the term graph. None recurses, since a term may be very deep.
#ifndef ASSAY_SEMANTICS_TERM_WALK_H
#define ASSAY_SEMANTICS_TERM_WALK_H

#include "semantics/term/term.h"

// Maps terms, or other nonzero numbers, to nonzero numbers. Zero is the empty map.
typedef struct {
    uint32_t (*entries)[2];
    uint32_t count, capacity;
} TermMap;

// NO_TERM when the key is absent.
Term term_map_get(const TermMap *map, Term key);
void term_map_put(TermMap *map, Term key, Term value);
TermMap term_map_copy(const TermMap *map);
void term_map_clear(TermMap *map);

// The terms under `roots`, themselves included, operands first and in order of id. With nonzero
// `marks`, only those that carry one of them. The caller frees the result with g_free.
Term *term_collect(Terms *terms, const Term *roots, uint32_t root_count, unsigned marks,
                   uint32_t *count);

// The same for one root, without the terms that are keys of `known` and what is only under those.
Term *term_collect_new(Terms *terms, Term root, unsigned marks, const TermMap *known,
                       uint32_t *count);

// Rebuilds terms from the bottom up.
typedef struct {
    unsigned marks; // if nonzero, terms with none of these are left alone
    // Gives the result for `original`, never a constant, whose operands have become those of
    // `shape`. Null stands for
    // term_make.
    Term (*rebuild)(void *context, Term original, TermShape shape);
    void *context;
    TermMap done; // entries put here beforehand are substitutions; the caller clears it
} TermRewriter;

Term term_rewrite(Terms *terms, TermRewriter *rewriter, Term root);

#endif
