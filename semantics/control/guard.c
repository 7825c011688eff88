#include "semantics/control/guard.h"

#include <glib.h>

const Guard *guard_entry(Arena *arena) {
    Guard *guard = ARENA_NEW(arena, Guard);
    *guard = (Guard){.decision = TERM_TRUE, .path = TERM_TRUE};
    return guard;
}

const Guard *guard_narrow(Terms *terms, const Guard *guard, Term decision) {
    Term path = term_and(terms, guard->path, decision);
    if (path == TERM_FALSE)
        return NULL;
    if (path == guard->path)
        return guard;
    for (const Guard *known = guard->child; known; known = known->sibling)
        if (known->decision == decision)
            return known;
    Guard *narrower = ARENA_NEW(terms->arena, Guard);
    *narrower = (Guard){guard, decision, path, guard->depth + 1, NULL, guard->child};
    ((Guard *)guard)->child = narrower;
    return narrower;
}

// An item on its way up the tree.
typedef struct {
    uint32_t item;
    const Guard *at;
    Term below; // the item is taken just if `at` holds and this does
    Term step;  // a decision just under `at` that `below` implies
} Climber;

static void climb(Terms *terms, Climber *climber) {
    climber->step = climber->at->decision;
    climber->below = term_and(terms, climber->step, climber->below);
    climber->at = climber->at->parent;
}

static void meet(Terms *terms, Climber *kept, const Climber *other, GuardMerger merge,
                 void *context) {
    bool opposite = kept->step == term_not(terms, other->step);
    merge(context, kept->item, other->item, opposite ? kept->step : kept->below);
    kept->below = term_or(terms, kept->below, other->below);
    kept->step = TERM_TRUE;
}

const Guard *guard_join(Terms *terms, const Guard *const *guards, uint32_t count, GuardMerger merge,
                        void *context) {
    Climber *climbers = g_new(Climber, count);
    uint32_t depth = 0;
    for (uint32_t i = 0; i < count; i++) {
        climbers[i] = (Climber){i, guards[i], TERM_TRUE, TERM_TRUE};
        depth = MAX(depth, guards[i]->depth);
    }
    g_autoptr(GHashTable) first_at = g_hash_table_new(NULL, NULL);
    for (; count > 1; depth--) {
        uint32_t kept = 0;
        g_hash_table_remove_all(first_at);
        for (uint32_t i = 0; i < count; i++) {
            Climber climber = climbers[i];
            if (climber.at->depth > depth)
                climb(terms, &climber);
            bool at_level = climber.at->depth == depth;
            Climber *first = at_level ? g_hash_table_lookup(first_at, climber.at) : NULL;
            if (first) {
                meet(terms, first, &climber, merge, context);
                continue;
            }
            climbers[kept] = climber;
            if (at_level)
                g_hash_table_insert(first_at, (void *)climber.at, &climbers[kept]);
            kept++;
        }
        count = kept;
    }
    const Guard *joined = guard_narrow(terms, climbers[0].at, climbers[0].below);
    g_free(climbers);
    return joined;
}
