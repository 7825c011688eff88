#include "checker/refine/pairing.h"

#include "semantics/memory/placement.h"

#include <string.h>

typedef struct {
    Terms *terms;
    const Behaviour *source, *target;
    LocalPairing *pairing;
    bool *is_taken; // by the index of the target's
} Plan;

// How alike two blocks must be, from the most demanding.
typedef enum {
    SAME_ROUTE_AND_NAME,
    SAME_ROUTE,
    BOTH_EXPOSED
} Likeness;

static bool are_alike(const Plan *plan, const Local *own, const Local *other, Likeness likeness) {
    if (!other->exposure || !other->instruction || plan->is_taken[other->index] ||
        !placement_allows(plan->terms, own, other))
        return false;
    return likeness == BOTH_EXPOSED ||
           (!strcmp(own->route, other->route) &&
            (likeness == SAME_ROUTE ||
             !g_strcmp0(own->instruction->result.name, other->instruction->result.name)));
}

static void pair(Plan *plan, const Local *own, const Local *other) {
    plan->pairing->items[own->index] = other->block;
    plan->is_taken[other->index] = true;
}

static void pair_with_first(Plan *plan, const Local *own, Likeness likeness) {
    const Local *first = NULL;
    for (uint32_t i = 0; i < plan->target->locals.count; i++) {
        const Local *other = plan->target->locals.items[i];
        if (are_alike(plan, own, other, likeness) && (!first || other->exposure < first->exposure))
            first = other;
    }
    if (first)
        pair(plan, own, first);
}

const LocalPairing *pairing_by_exposure(Terms *terms, const Behaviour *source,
                                        const Behaviour *target, bool by_name) {
    uint32_t count = source->locals.count;
    Plan plan = {terms, source, target, ARENA_NEW(terms->arena, LocalPairing),
                 ARENA_ARRAY(terms->arena, bool, target->locals.count)};
    *plan.pairing = (LocalPairing){ARENA_ARRAY(terms->arena, uint32_t, count), count, count};
    const Local **by_exposure = ARENA_ARRAY(terms->arena, const Local *, count + 1);
    for (uint32_t i = 0; i < count; i++)
        if (source->locals.items[i]->instruction)
            by_exposure[source->locals.items[i]->exposure] = source->locals.items[i];
    for (Likeness likeness = by_name ? SAME_ROUTE_AND_NAME : SAME_ROUTE; likeness <= BOTH_EXPOSED;
         likeness++)
        for (uint32_t i = 1; i <= count; i++)
            if (by_exposure[i] && !plan.pairing->items[by_exposure[i]->index])
                pair_with_first(&plan, by_exposure[i], likeness);
    bool changes = false;
    for (uint32_t i = 0; i < count; i++) {
        const Local *own = source->locals.items[i];
        if (!plan.pairing->items[i] && own->partner && !plan.is_taken[own->partner->index])
            pair(&plan, own, own->partner);
        changes |= plan.pairing->items[i] != (own->partner ? own->partner->block : 0);
    }
    return changes ? plan.pairing : NULL;
}
