#include "semantics/memory/state.h"

#include "semantics/memory/blocks.h"

const History *history_append(Encoder *encoder, const History *before, History step) {
    step.before = before;
    return arena_copy(encoder->arena, &step, sizeof step);
}

const Memory *memory_new(Encoder *encoder) {
    Memory *memory = ARENA_NEW(encoder->arena, Memory);
    memory->shared = history_append(encoder, NULL, (History){.kind = HISTORY_START});
    memory->running = TERM_TRUE;
    return memory;
}

Memory *memory_edit(Encoder *encoder) {
    if (encoder->editable_memory != encoder->state.memory) {
        Memory *copy = arena_copy(encoder->arena, encoder->state.memory, sizeof(Memory));
        copy->locals.items =
            arena_copy(encoder->arena, copy->locals.items, copy->locals.count * sizeof(LocalState));
        copy->locals.capacity = copy->locals.count;
        copy->counters.items =
            arena_copy(encoder->arena, copy->counters.items, copy->counters.count * sizeof(Term));
        copy->counters.capacity = copy->counters.count;
        encoder->state.memory = encoder->editable_memory = copy;
    }
    return encoder->editable_memory;
}

const Memory *memory_snapshot(Encoder *encoder) {
    encoder->editable_memory = NULL;
    return encoder->state.memory;
}

static LocalState state_at(const Memory *memory, uint32_t index) {
    bool is_made = index < memory->locals.count && memory->locals.items[index].history;
    return is_made ? memory->locals.items[index]
                   : (LocalState){NULL, TERM_FALSE, TERM_FALSE, TERM_FALSE};
}

LocalState memory_local(const Memory *memory, const Local *local) {
    return state_at(memory, local->index);
}

static const History *merge_histories(Encoder *encoder, Term selector, const History *then,
                                      const History *otherwise) {
    if (!then || !otherwise || then == otherwise)
        return then ? then : otherwise;
    return history_append(
        encoder, then,
        (History){.kind = HISTORY_MERGE, .condition = selector, .otherwise = otherwise});
}

static LocalState merge_locals(Encoder *encoder, Term selector, LocalState then,
                               LocalState otherwise) {
    Terms *terms = encoder->terms;
    return (LocalState){merge_histories(encoder, selector, then.history, otherwise.history),
                        term_ite(terms, selector, then.alive, otherwise.alive),
                        term_ite(terms, selector, then.readable, otherwise.readable),
                        term_ite(terms, selector, then.writable, otherwise.writable)};
}

const Memory *memory_merge(Encoder *encoder, Term selector, const Memory *then,
                           const Memory *otherwise) {
    if (then == otherwise)
        return then;
    Terms *terms = encoder->terms;
    Memory *merged = ARENA_NEW(encoder->arena, Memory);
    merged->shared = merge_histories(encoder, selector, then->shared, otherwise->shared);
    merged->running = term_ite(terms, selector, then->running, otherwise->running);
    for (uint32_t i = 0; i < MAX(then->locals.count, otherwise->locals.count); i++)
        LIST_PUSH(encoder->arena, merged->locals,
                  merge_locals(encoder, selector, state_at(then, i), state_at(otherwise, i)));
    Term zero = term_zero(terms, CALL_COUNTER_BITS);
    for (uint32_t i = 0; i < MAX(then->counters.count, otherwise->counters.count); i++)
        LIST_PUSH(encoder->arena, merged->counters,
                  term_ite(terms, selector,
                           i < then->counters.count ? then->counters.items[i] : zero,
                           i < otherwise->counters.count ? otherwise->counters.items[i] : zero));
    return merged;
}

void memory_record(Encoder *encoder, History step) {
    if (step.condition == TERM_FALSE || term_is_zero(encoder->terms, step.span.length) == TERM_TRUE)
        return;
    const BlockCases *cases =
        block_cases(encoder->world, pointer_block(encoder->world, step.span.pointer));
    Memory *memory = memory_edit(encoder);
    if (cases->shared && !block_is_unusable(encoder, cases->shared))
        memory->shared = history_append(encoder, memory->shared, step);
    for (uint32_t i = 0; i < cases->listed.count; i++) {
        const Local *local = block_local(encoder, cases->listed.items[i]);
        if (local && memory_local(memory, local).history)
            memory->locals.items[local->index].history =
                history_append(encoder, memory_local(memory, local).history, step);
    }
}

bool memory_is_touched(const Encoder *encoder, const Memory *memory) {
    for (uint32_t i = 0; i < encoder->behaviour->locals.count; i++)
        if (encoder->behaviour->locals.items[i]->exposure ||
            encoder->behaviour->locals.items[i]->kind == LOCAL_NOALIAS)
            return true;
    return memory->shared->kind != HISTORY_START;
}

Term memory_counter(const Encoder *encoder, const Memory *memory, uint32_t index) {
    return index < memory->counters.count ? memory->counters.items[index]
                                          : term_zero(encoder->terms, CALL_COUNTER_BITS);
}
