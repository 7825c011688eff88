#include "checker/prove/fitting.h"

#include <glib.h>

// A second test has to earn its place: it must admit a twentieth more.
enum {
    PERCENT_FOR_JOINING = 105
};

// Sets of cases, one bit for each.
typedef struct {
    const Condition *test;
    uint64_t *holds, *is_poison;
} Column;

typedef struct {
    size_t words;
    const uint64_t *valid;
} Judge;

// How many valid cases the two admit when joined; 0 if they admit a wrong one.
static unsigned score(const Judge *judge, const Column *a, const Column *b, bool is_either) {
    unsigned count = 0;
    for (size_t i = 0; i < judge->words; i++) {
        uint64_t admitted = is_either
                                ? (a->holds[i] | b->holds[i]) & ~(a->is_poison[i] | b->is_poison[i])
                                : a->holds[i] & b->holds[i];
        if (admitted & ~judge->valid[i])
            return 0;
        count += (unsigned)__builtin_popcountll(admitted);
    }
    return count;
}

static Column column_of(Arena *arena, const Condition *test, Cases cases, size_t words) {
    uint64_t *bits = ARENA_ARRAY(arena, uint64_t, 2 * words);
    Column column = {test, bits, bits + words};
    for (uint32_t i = 0; i < cases.count; i++) {
        Truth truth = condition_evaluate(test, &cases.items[i].point);
        column.holds[i / 64] |= (uint64_t)(truth == TRUTH_TRUE) << i % 64;
        column.is_poison[i / 64] |= (uint64_t)(truth == TRUTH_POISON) << i % 64;
    }
    return column;
}

typedef struct {
    const Condition *condition;
    unsigned score;
} Best;

static void try_joining(Arena *arena, const Judge *judge, const Column *a, const Column *b,
                        Best *best) {
    for (int is_either = 0; is_either < 2; is_either++) {
        unsigned count = score(judge, a, b, is_either);
        bool is_smaller = best->condition && condition_size(a->test) + condition_size(b->test) + 1 <
                                                 condition_size(best->condition);
        if (count > best->score || (count == best->score && is_smaller))
            *best = (Best){(is_either ? condition_either : condition_both)(arena, a->test, b->test),
                           count};
    }
}

const Condition *fitting_find(Arena *arena, Conditions tests, Cases cases) {
    size_t words = cases.count / 64 + 1;
    uint64_t *valid = ARENA_ARRAY(arena, uint64_t, words);
    for (uint32_t i = 0; i < cases.count; i++)
        valid[i / 64] |= (uint64_t)cases.items[i].is_valid << i % 64;
    Judge judge = {words, valid};
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    LIST(Column) columns = {0};
    Best single = {0}, joined = {0};
    for (uint32_t i = 0; i < tests.count; i++) {
        Column column = column_of(arena, tests.items[i], cases, words);
        if (!g_hash_table_add(seen, g_bytes_new_static(column.holds, 2 * words * sizeof(uint64_t))))
            continue;
        unsigned count = score(&judge, &column, &column, false);
        if (count > single.score)
            single = (Best){column.test, count};
        for (uint32_t j = 0; j < columns.count; j++)
            try_joining(arena, &judge, &columns.items[j], &column, &joined);
        LIST_PUSH(arena, columns, column);
    }
    return joined.score * 100 > single.score * PERCENT_FOR_JOINING ? joined.condition
                                                                   : single.condition;
}
