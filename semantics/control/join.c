// Merging the states that meet at a block.
#include "semantics/control/region.h"
#include "semantics/memory/state.h"

typedef struct {
    Encoder *encoder;
    Edge *edges;
    uint32_t value_count;
    const Block *block;
} Join;

static Lanes *merge_carried(const Join *join, Term selector, const Lanes *then,
                            const Lanes *otherwise) {
    const Schedule *schedule = join->encoder->schedule;
    Lanes *merged = ARENA_ARRAY(join->encoder->arena, Lanes, schedule->carried.count);
    for (uint32_t i = 0; join->block && i < schedule->carried.count; i++) {
        const Block *home = schedule->carried.items[i]->parent;
        if (home != join->block && cfg_dominates(schedule->cfg, home, join->block))
            merged[i] = lanes_ite(join->encoder->terms, selector, then[i], otherwise[i]);
    }
    return merged;
}

static void merge_edges(void *context, uint32_t into, uint32_t from, Term selector) {
    const Join *join = context;
    Terms *terms = join->encoder->terms;
    Edge *kept = &join->edges[into];
    const Edge *other = &join->edges[from];
    for (uint32_t i = 0; i < join->value_count; i++)
        kept->values[i] = lanes_ite(terms, selector, kept->values[i], other->values[i]);
    kept->state.passed |= other->state.passed;
    kept->state.memory =
        memory_merge(join->encoder, selector, kept->state.memory, other->state.memory);
    kept->state.carried = merge_carried(join, selector, kept->state.carried, other->state.carried);
}

Lanes *region_join(Encoder *encoder, EdgeList edges, uint32_t value_count, const Block *block) {
    if (!edges.count)
        return NULL;
    const Guard **guards = ARENA_ARRAY(encoder->arena, const Guard *, edges.count);
    for (uint32_t i = 0; i < edges.count; i++)
        guards[i] = edges.items[i].state.guard;
    Join join = {encoder, edges.items, value_count, block};
    const Guard *guard = guard_join(encoder->terms, guards, edges.count, merge_edges, &join);
    if (!guard)
        return NULL;
    encoder->state = edges.items[0].state;
    encoder->state.guard = guard;
    encoder->state.carried = arena_copy(encoder->arena, encoder->state.carried,
                                        encoder->schedule->carried.count * sizeof(Lanes));
    return edges.items[0].values;
}
