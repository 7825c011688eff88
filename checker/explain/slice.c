#include "checker/explain/slice.h"

#include "semantics/calls/effects.h"

enum {
    MOST_SEARCH_STEPS = 2000000,
    MOST_TRACKED_BYTES = 64
};

Slice slice_new(ConcreteRun *run, bool follows_branches) {
    return (Slice){.run = run,
                   .follows_branches = follows_branches,
                   .has_moment = ARENA_ARRAY(run->arena, bool, run->count),
                   .has_argument = ARENA_ARRAY(run->arena, bool, run->function->parameter_count),
                   .avoids = ARENA_ARRAY(run->arena, bool *, run->function->blocks.count),
                   .steps_left = MOST_SEARCH_STEPS,
                   .incomplete = run->is_cut_short ? "the run is too long to keep whole" : NULL};
}

static bool can_spend(Slice *slice, uint32_t steps) {
    slice->steps_left -= steps;
    if (slice->steps_left < 0)
        slice->incomplete = "the run is too long to search for every store and branch";
    return slice->steps_left >= 0;
}

void slice_add(Slice *slice, const Moment *moment) {
    if (!moment || slice->has_moment[moment->index])
        return;
    slice->has_moment[moment->index] = true;
    LIST_PUSH(slice->run->arena, slice->members, moment);
}

static uint64_t bytes_written(ConcreteRun *run, const Moment *moment, Extent extent,
                              uint64_t among) {
    uint64_t written = 0;
    for (uint32_t i = 0; i < MOST_TRACKED_BYTES; i++) {
        Location at = {extent.start.block, (int64_t)((uint64_t)extent.start.offset + i)};
        if (among >> i & 1 && run_writes(run, moment, (Extent){at, 1, false}))
            written |= (uint64_t)1 << i;
    }
    return written;
}

// Of a long extent, every earlier write to it is taken.
void slice_add_writers(Slice *slice, uint32_t end, Extent extent) {
    ConcreteRun *run = slice->run;
    bool is_long = extent.length >= MOST_TRACKED_BYTES;
    uint64_t open = is_long ? UINT64_MAX : ((uint64_t)1 << extent.length) - 1;
    while (open && end-- > 0) {
        const Moment *moment = &run->moments[end];
        if (!can_spend(slice, 1 + (moment->call ? trace_of(run->behaviour)->supplies.count : 0)))
            return;
        if (!run_writes(run, moment, extent))
            continue;
        uint64_t written = is_long ? 0 : bytes_written(run, moment, extent, open);
        if (is_long || written)
            slice_add(slice, moment);
        open &= ~written;
    }
}

static const bool *blocks_that_avoid(Slice *slice, const Block *avoided) {
    const Function *function = slice->run->function;
    const Cfg *cfg = slice->run->view.encoder->schedule->cfg;
    bool **avoids = &slice->avoids[avoided->index];
    if (*avoids || !can_spend(slice, function->blocks.count))
        return *avoids;
    *avoids = ARENA_ARRAY(slice->run->arena, bool, function->blocks.count);
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    for (uint32_t i = 0; i < function->blocks.count; i++)
        if (!block_terminator(function->blocks.items[i])->block_count)
            g_ptr_array_add(pending, (void *)function->blocks.items[i]);
    while (pending->len) {
        const Block *block = g_ptr_array_steal_index(pending, pending->len - 1);
        if (block == avoided || (*avoids)[block->index])
            continue;
        (*avoids)[block->index] = true;
        const BlockList *predecessors = &cfg->nodes[block->index].predecessors;
        for (uint32_t i = 0; i < predecessors->count; i++)
            g_ptr_array_add(pending, (void *)predecessors->items[i]);
    }
    return *avoids;
}

// The latest branch that could have kept the run away from the moment's block.
static const Moment *deciding_branch(Slice *slice, const Moment *moment) {
    const bool *avoids =
        moment->arrival ? blocks_that_avoid(slice, moment->instruction->parent) : NULL;
    for (const Moment *branch = moment->arrival; avoids && branch && can_spend(slice, 1);
         branch = branch->arrival)
        for (uint32_t i = 0; moment_is_decision(branch) && i < branch->instruction->block_count;
             i++)
            if (avoids[branch->instruction->blocks[i]->index])
                return branch;
    return NULL;
}

static void add_value(Slice *slice, const Value *value, const Moment *producer) {
    if (value->kind == VALUE_ARGUMENT)
        slice->has_argument[value->slot] = true;
    else if (value->kind == VALUE_INSTRUCTION && !producer)
        slice->incomplete = "a value comes from outside the run";
    slice_add(slice, producer);
}

// MLIR's translation marks the user's own calls as `nobuiltin`.
static void note_callee(Slice *slice, const Call *call) {
    if (slice->run->function->module->language == LANGUAGE_MLIR &&
        call->callee->kind == VALUE_GLOBAL &&
        attribute_find(&call->attributes.function, ATTR_NOBUILTIN))
        slice->incomplete = arena_printf(
            slice->run->arena, "it stops at @%s, which is isolated from above", call->callee->name);
}

static void add_dependences(Slice *slice, const Moment *moment) {
    const Instruction *instruction = moment->instruction;
    bool is_phi = instruction->opcode == OP_PHI;
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        if (!is_phi || i == moment->incoming)
            add_value(slice, instruction->operands[i], moment->producers[i]);
    if (instruction->call && call_argument_count(instruction) > instruction->operand_count)
        slice->incomplete = "what computes the operands of a bundle is not shown";
    if (instruction->call)
        note_callee(slice, instruction->call);
    if (instruction->call)
        add_value(slice, instruction->call->callee, moment->callee);
    for (uint32_t i = 0; i < moment->extents.count; i++)
        if (!moment->extents.items[i].is_write)
            slice_add_writers(slice, moment->index, moment->extents.items[i]);
    if (!slice->follows_branches || !moment->arrival)
        return;
    if (is_phi)
        slice_add(slice, moment_is_decision(moment->arrival)
                             ? moment->arrival
                             : deciding_branch(slice, moment->arrival));
    slice_add(slice, deciding_branch(slice, moment));
}

void slice_close(Slice *slice) {
    while (slice->expanded < slice->members.count)
        add_dependences(slice, slice->members.items[slice->expanded++]);
}
