#include "checker/lockstep/thread.h"

#include <string.h>

enum {
    DEEPEST_VALUE = 2000,
    VARIABLES_PER_WORK = 2000
};

Thread *thread_new(LockstepRun *run) {
    Thread *thread = ARENA_NEW(run->arena, Thread);
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++)
        thread->values[side] = ARENA_ARRAY(run->arena, uint32_t, run->sides[side]->variables.count);
    return thread;
}

Thread *thread_copy(LockstepRun *run, const Thread *thread) {
    Thread *copy = run->spare.count ? run->spare.items[--run->spare.count] : thread_new(run);
    uint32_t *values[] = {copy->values[SIDE_SOURCE], copy->values[SIDE_TARGET]};
    *copy = *thread;
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        uint32_t count = run->sides[side]->variables.count;
        copy->values[side] = memcpy(values[side], thread->values[side], count * sizeof(uint32_t));
        run->lessons->work -= 1 + count / VARIABLES_PER_WORK;
    }
    copy->debts.items =
        arena_copy(run->arena, thread->debts.items, thread->debts.count * sizeof(Debt *));
    copy->debts.capacity = copy->debts.count;
    return copy;
}

void thread_release(LockstepRun *run, Thread *thread) {
    LIST_PUSH(run->arena, run->spare, thread);
}

void thread_replace(LockstepRun *run, Thread *thread, Thread *other) {
    Thread old = *thread;
    *thread = *other;
    *other = old;
    thread_release(run, other);
}

static const Node *no_value(LockstepRun *run, const char *why) {
    run_fail(run, why);
    run->graph->has_failed = true;
    return graph_integer(run->graph, TERM_FALSE);
}

// In SSA form an operand cannot have changed since an instruction that is still of use ran.
static const Node *compute(LockstepRun *run, const Thread *thread, Side side, const Value *value,
                           uint32_t depth) {
    if (value->kind != VALUE_ARGUMENT && value->kind != VALUE_INSTRUCTION)
        return graph_constant(run->graph, side, value);
    const Note *note = &run->sides[side]->notes[value->slot];
    if (note->variable) {
        const Node *held = thread_variable(run, thread, side, note->variable);
        return held ? held : no_value(run, "a value is lost");
    }
    if (run->computed_at[side][value->slot] == run->lookups)
        return run->computed[side][value->slot];
    if (depth == DEEPEST_VALUE)
        return no_value(run, "a value is too deep");
    const Instruction *instruction = value->instruction;
    const Node **operands = g_newa(const Node *, instruction->operand_count);
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        operands[i] = compute(run, thread, side, instruction->operands[i], depth + 1);
    run->lessons->work--;
    run->computed_at[side][value->slot] = run->lookups;
    return run->computed[side][value->slot] =
               graph_apply(run->graph, &note->result, operands, instruction->operand_count);
}

const Node *thread_value(LockstepRun *run, const Thread *thread, Side side, const Value *value) {
    run->lookups++;
    return compute(run, thread, side, value, 0);
}

void thread_define(LockstepRun *run, Thread *thread, Side side, const Instruction *instruction,
                   const Node *node) {
    thread_set(thread, side, note_of(run->sides[side], instruction)->variable, node);
}

Place place_from(const Outline *source, const Block *block, uint32_t index) {
    for (;; index++) {
        Role role = note_of(source, block->instructions.items[index])->role;
        if (role > ROLE_PURE && role != ROLE_PHI)
            return (Place){block, index};
    }
}

static void move_source(LockstepRun *run, Thread *thread, const Block *from, const Block *to) {
    const Outline *source = run->sides[SIDE_SOURCE];
    uint32_t depth = outline_shared_depth(source, from, to);
    for (uint32_t i = 0; i < DEEPEST_LOOP; i++) {
        thread->laps[i].lowest_depth = MIN(thread->laps[i].lowest_depth, depth);
        thread->laps[i].has_moved = true;
    }
    thread->place = place_from(source, to, 0);
}

void thread_take_edge(LockstepRun *run, Thread *thread, Side side, const Block *from,
                      const Block *to) {
    Nodes incoming = {0};
    for (uint32_t i = 0; to->instructions.items[i]->opcode == OP_PHI; i++) {
        const Instruction *phi = to->instructions.items[i];
        uint32_t edge = 0;
        while (phi->blocks[edge] != from)
            edge++;
        LIST_PUSH(run->arena, incoming, thread_value(run, thread, side, phi->operands[edge]));
    }
    for (uint32_t i = 0; i < incoming.count; i++)
        thread_define(run, thread, side, to->instructions.items[i], incoming.items[i]);
    run->lessons->work--;
    if (side == SIDE_SOURCE)
        move_source(run, thread, from, to);
}

bool variable_matters(const Outline *outline, uint32_t variable, Place place) {
    const RunVariable *own = &outline->variables.items[variable];
    if (!own->value)
        return !own->type || place.index > place_from(outline, place.block, 0).index ||
               outline->is_live[place.block->index][variable];
    if (own->value->kind == VALUE_ARGUMENT)
        return true;
    const Block *home = own->value->instruction->parent;
    return home == place.block ? outline->notes[own->value->slot].index < place.index
                               : cfg_dominates(outline->schedule->cfg, home, place.block);
}
