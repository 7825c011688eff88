#include "semantics/term/walk.h"

#include <glib.h>
#include <stdlib.h>

static uint32_t *find_entry(const TermMap *map, Term key) {
    // Fibonacci hashing: the high bits of the product spread neighbouring ids.
    uint32_t at = (uint32_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 32);
    for (;; at++) {
        uint32_t *entry = map->entries[at & (map->capacity - 1)];
        if (!entry[0] || entry[0] == key)
            return entry;
    }
}

Term term_map_get(const TermMap *map, Term key) {
    return map->count ? find_entry(map, key)[1] : NO_TERM;
}

static void grow(TermMap *map) {
    TermMap old = *map;
    map->capacity = MAX(16, 4 * old.capacity);
    map->entries = g_malloc0_n(map->capacity, sizeof *map->entries);
    for (uint32_t i = 0; i < old.capacity; i++) {
        if (!old.entries[i][0])
            continue;
        uint32_t *entry = find_entry(map, old.entries[i][0]);
        entry[0] = old.entries[i][0];
        entry[1] = old.entries[i][1];
    }
    g_free(old.entries);
}

void term_map_put(TermMap *map, Term key, Term value) {
    if (2 * map->count >= map->capacity)
        grow(map);
    uint32_t *entry = find_entry(map, key);
    map->count += !entry[0];
    entry[0] = key;
    entry[1] = value;
}

TermMap term_map_copy(const TermMap *map) {
    return (TermMap){g_memdup2(map->entries, map->capacity * sizeof *map->entries), map->count,
                     map->capacity};
}

void term_map_clear(TermMap *map) {
    g_free(map->entries);
    *map = (TermMap){0};
}

static int by_id(const void *a, const void *b) {
    Term x = *(const Term *)a, y = *(const Term *)b;
    return (x > y) - (x < y);
}

typedef struct {
    const Terms *terms;
    unsigned marks;
    const TermMap *skipped;
    TermMap seen;
    GArray *found;
} Collector;

static void visit(Collector *collector, Term term) {
    if (!term || (collector->marks && !term_has_marks(collector->terms, term, collector->marks)) ||
        term_map_get(&collector->seen, term) || term_map_get(collector->skipped, term))
        return;
    term_map_put(&collector->seen, term, term);
    g_array_append_val(collector->found, term);
}

static Term *collect(const Terms *terms, const Term *roots, uint32_t root_count, unsigned marks,
                     const TermMap *skipped, uint32_t *count) {
    Collector collector = {terms, marks, skipped, {0}, g_array_new(false, false, sizeof(Term))};
    for (uint32_t i = 0; i < root_count; i++)
        visit(&collector, roots[i]);
    for (uint32_t i = 0; i < collector.found->len; i++)
        for (uint32_t j = 0; j < 3; j++)
            visit(&collector, term_operand(terms, g_array_index(collector.found, Term, i), j));
    term_map_clear(&collector.seen);
    g_array_sort(collector.found, by_id);
    *count = collector.found->len;
    return (Term *)(void *)g_array_free(collector.found, false);
}

Term *term_collect(Terms *terms, const Term *roots, uint32_t root_count, unsigned marks,
                   uint32_t *count) {
    return collect(terms, roots, root_count, marks, &(TermMap){0}, count);
}

Term *term_collect_new(Terms *terms, Term root, unsigned marks, const TermMap *known,
                       uint32_t *count) {
    return collect(terms, &root, 1, marks, known, count);
}

static Term rewritten(const TermRewriter *rewriter, Term term) {
    Term result = term ? term_map_get(&rewriter->done, term) : NO_TERM;
    return result ? result : term;
}

Term term_rewrite(Terms *terms, TermRewriter *rewriter, Term root) {
    if (term_map_get(&rewriter->done, root) ||
        (rewriter->marks && !term_has_marks(terms, root, rewriter->marks)))
        return rewritten(rewriter, root);
    uint32_t count;
    Term *pending = collect(terms, &root, 1, rewriter->marks, &rewriter->done, &count);
    for (uint32_t i = 0; i < count; i++) {
        Term original = pending[i], result = original;
        TermShape shape = term_shape(terms, original);
        bool changed = false;
        for (uint32_t j = 0; j < 3; j++) {
            Term operand = rewritten(rewriter, shape.operands[j]);
            changed |= operand != shape.operands[j];
            shape.operands[j] = operand;
        }
        if (rewriter->rebuild && shape.op != TERM_CONSTANT)
            result = rewriter->rebuild(rewriter->context, original, shape);
        else if (changed)
            result = term_make(terms, shape);
        term_map_put(&rewriter->done, original, result);
    }
    g_free(pending);
    return rewritten(rewriter, root);
}
