#include "semantics/term/walk.h"

#include <glib.h>

static uint32_t *find_entry(const TermMap *map, Term key) {
    // Fibonacci hashing of groups of four ids, whose members then share a line of the cache.
    uint32_t at = (uint32_t)(key / 4 * UINT64_C(0x9e3779b97f4a7c15) >> 32) + key % 4;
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

// The terms yet to be visited are bits of `terms->waiting`, with a second level of bits for its
// words. Taking the newest first meets each term once, after all its users, so nothing is sorted.
typedef struct {
    const Terms *terms;
    unsigned marks;
    const TermMap *skipped;
    uint64_t *bits, *words;
    uint32_t waiting;
} Collector;

static inline void visit(Collector *collector, Term term) {
    uint64_t bit = UINT64_C(1) << term % 64;
    if (!term || collector->bits[term / 64] & bit ||
        (collector->marks && !term_has_marks(collector->terms, term, collector->marks)) ||
        term_map_get(collector->skipped, term))
        return;
    collector->bits[term / 64] |= bit;
    collector->words[term / 4096] |= UINT64_C(1) << term / 64 % 64;
    collector->waiting++;
}

static uint32_t highest_bit(uint64_t word) {
    return 63 - __builtin_clzll(word);
}

// `*group` only falls.
static Term take_newest(Collector *collector, uint32_t *group) {
    while (!collector->words[*group])
        --*group;
    uint32_t word = *group * 64 + highest_bit(collector->words[*group]);
    Term term = word * 64 + highest_bit(collector->bits[word]);
    collector->bits[word] ^= UINT64_C(1) << term % 64;
    if (!collector->bits[word])
        collector->words[*group] ^= UINT64_C(1) << word % 64;
    collector->waiting--;
    return term;
}

static Term *collect(Terms *terms, const Term *roots, uint32_t root_count, unsigned marks,
                     const TermMap *skipped, uint32_t *count) {
    uint32_t group = terms->count / 4096, capacity = 64;
    if (group >= terms->waiting_groups) {
        g_free(terms->waiting);
        terms->waiting_groups = 2 * group + 1;
        terms->waiting = g_new0(uint64_t, 65 * (size_t)terms->waiting_groups);
    }
    Collector collector = {terms,          marks, skipped, terms->waiting + terms->waiting_groups,
                           terms->waiting, 0};
    for (uint32_t i = 0; i < root_count; i++)
        visit(&collector, roots[i]);
    Term *found = g_new(Term, capacity);
    for (*count = 0; collector.waiting; ++*count) {
        if (*count == capacity)
            found = g_realloc_n(found, capacity *= 4, sizeof *found);
        found[*count] = take_newest(&collector, &group);
        for (uint32_t i = 0; i < 3; i++)
            visit(&collector, term_operand(terms, found[*count], i));
    }
    for (uint32_t i = 0; i < *count / 2; i++) {
        Term newer = found[i];
        found[i] = found[*count - 1 - i];
        found[*count - 1 - i] = newer;
    }
    return found;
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
