#include "semantics/control/laps.h"

#include "semantics/memory/state.h"

bool gate_can_be(const Schedule *schedule, const Loop *loop, const Block *block) {
    const BlockList *predecessors = &schedule->cfg->nodes[loop->head->index].predecessors;
    for (uint32_t i = 0; i < predecessors->count; i++)
        if (loop_contains(schedule, loop, predecessors->items[i]) &&
            !cfg_dominates(schedule->cfg, block, predecessors->items[i]))
            return false;
    return !loop->irreducible && schedule->loop_of[block->index] == loop;
}

typedef struct {
    Encoder *encoder;
    Gate *gate;
    bool *is_listed; // by slot
} Liveness;

static void note_use(void *context, const Value *value, const Block *where) {
    Liveness *liveness = context;
    const Schedule *schedule = liveness->encoder->schedule;
    Gate *gate = liveness->gate;
    if (value->kind != VALUE_INSTRUCTION || liveness->is_listed[value->slot] ||
        !cfg_is_reachable(schedule->cfg, where))
        return;
    const Block *home = value->instruction->parent;
    bool comes_before = loop_contains(schedule, gate->loop, where) &&
                        !cfg_dominates(schedule->cfg, gate->block, where);
    if (home == gate->block || comes_before || !loop_contains(schedule, gate->loop, home) ||
        !cfg_dominates(schedule->cfg, home, gate->block))
        return;
    liveness->is_listed[value->slot] = true;
    LIST_PUSH(liveness->encoder->arena, gate->values, value);
}

const Gate *gate_new(Encoder *encoder, const Loop *loop, const Block *block) {
    Gate *gate = ARENA_NEW(encoder->arena, Gate);
    *gate = (Gate){.loop = loop, .block = block};
    for (uint32_t i = 0, count = region_count_phis(block); i < count; i++)
        LIST_PUSH(encoder->arena, gate->values, &block->instructions.items[i]->result);
    if (block == loop->head)
        return gate;
    Liveness liveness = {encoder, gate,
                         ARENA_ARRAY(encoder->arena, bool, encoder->function->slot_count)};
    schedule_visit_uses(encoder->schedule, note_use, &liveness);
    return gate;
}

Term visit_reached(Terms *terms, Edge visit) {
    return visit_happens(visit)
               ? term_and(terms, visit.state.guard->path, visit.state.memory->running)
               : TERM_FALSE;
}

Edge visit_narrowed(Terms *terms, Edge visit, Term condition) {
    if (visit_happens(visit))
        visit.state.guard = guard_narrow(terms, visit.state.guard, condition);
    return visit;
}

Edge visits_merge(Encoder *encoder, const Gate *gate, Edge first, Edge second) {
    if (!visit_happens(first) || !visit_happens(second))
        return visit_happens(first) ? first : second;
    Edge both[] = {first, second};
    for (size_t i = 0; i < G_N_ELEMENTS(both); i++)
        both[i].values =
            arena_copy(encoder->arena, both[i].values, gate->values.count * sizeof(Lanes));
    Lanes *values = region_join(encoder, (EdgeList){both, 2, 2}, gate->values.count, gate->block);
    return values ? (Edge){encoder->state, values} : (Edge){0};
}

static uint32_t position_in_loop(const Gate *gate) {
    uint32_t position = 0;
    while (gate->loop->members.items[position] != gate->block)
        position++;
    return position;
}

Edge laps_enter(Run *run, const Gate *gate) {
    Encoder *encoder = run->encoder;
    region_run_members(run, gate->loop, 0, position_in_loop(gate));
    uint32_t phi_count = region_count_phis(gate->block);
    EdgeList arriving = run->arriving[gate->block->index];
    run->arriving[gate->block->index] = (EdgeList){0};
    const Lanes *incoming =
        encoder_has_failed(encoder) ? NULL : region_join(encoder, arriving, phi_count, gate->block);
    if (!incoming || encoder->state.memory->running == TERM_FALSE)
        return (Edge){0};
    memory_snapshot(encoder);
    Edge visit = {encoder->state, ARENA_ARRAY(encoder->arena, Lanes, gate->values.count)};
    for (uint32_t i = 0; i < gate->values.count; i++)
        visit.values[i] =
            i < phi_count ? incoming[i] : encoder_value(encoder, gate->values.items[i]);
    return visit;
}

Edge laps_run(Run *run, const Gate *gate, Edge visit) {
    Encoder *encoder = run->encoder;
    if (!visit_happens(visit) || encoder_has_failed(encoder))
        return (Edge){0};
    memory_snapshot(encoder);
    encoder->state = visit.state;
    encoder->state.carried = arena_copy(encoder->arena, visit.state.carried,
                                        encoder->schedule->carried.count * sizeof(Lanes));
    for (uint32_t i = region_count_phis(gate->block); i < gate->values.count; i++)
        encoder_define(encoder, gate->values.items[i], visit.values[i]);
    LIST_PUSH(encoder->arena, run->arriving[gate->block->index],
              ((Edge){encoder->state, visit.values}));
    region_run_members(run, gate->loop, position_in_loop(gate), gate->loop->members.count);
    return laps_enter(run, gate);
}

Edge laps_run_alone(Encoder *encoder, const Gate *gate, Edge visit) {
    Run run = region_new_run(encoder);
    return laps_run(&run, gate, visit);
}
