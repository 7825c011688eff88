#include "semantics/control/spin.h"

#include "semantics/control/progress.h"
#include "semantics/memory/state.h"

// A state is compared with the one at the latest power of two (Brent), so a run on constants finds
// a cycle of any length. Unknown states are compared only this often.
enum {
    MOST_SYMBOLIC_VISITS = 3
};

SpinWatch spin_watch(Encoder *encoder, const Loop *loop) {
    return (SpinWatch){.encoder = encoder, .loop = loop};
}

static bool is_harmless(Opcode opcode) {
    bool divides = opcode >= OP_UDIV && opcode <= OP_SREM;
    return !divides && (opcode == OP_PHI || opcode == OP_GETELEMENTPTR ||
                        (opcode >= OP_FNEG && opcode <= OP_INSERTVALUE));
}

static bool mark(bool *steers, const Value *value) {
    bool is_new = value->kind == VALUE_INSTRUCTION && !steers[value->slot];
    if (is_new)
        steers[value->slot] = true;
    return is_new;
}

// What is stored matters only through loads, and with those all of memory has to be unchanged.
static bool mark_operands(SpinWatch *watch, bool *steers, const Instruction *instruction) {
    bool is_store = instruction->opcode == OP_STORE, any = false;
    if (instruction_is_debug_call(instruction) ||
        (is_harmless(instruction->opcode) && !steers[instruction->result.slot]))
        return false;
    watch->reads_memory |= !is_store && !is_harmless(instruction->opcode) &&
                           !instruction->block_count && instruction->opcode > OP_SREM;
    watch->reads_memory |= instruction->call != NULL;
    for (uint32_t i = is_store && type_scalar(instruction->operands[0]->type)->kind != TYPE_POINTER;
         i < instruction->operand_count; i++)
        any |= mark(steers, instruction->operands[i]);
    for (uint32_t i = 0; instruction->call && i < instruction->call->bundles.count; i++)
        for (uint32_t j = 0; j < instruction->call->bundles.items[i].operands.count; j++)
            any |= mark(steers, instruction->call->bundles.items[i].operands.items[j]);
    return (instruction->call && mark(steers, instruction->call->callee)) || any;
}

static void find_steering_values(SpinWatch *watch) {
    const Encoder *encoder = watch->encoder;
    const BlockList *order = &encoder->schedule->cfg->order;
    bool *steers = ARENA_ARRAY(encoder->arena, bool, encoder->function->slot_count);
    for (bool grows = true; grows;) {
        grows = false;
        for (uint32_t i = order->count; i-- > 0;) {
            const Block *block = order->items[i];
            if (loop_contains(encoder->schedule, watch->loop, block))
                for (uint32_t j = block->instructions.count; j-- > 0;)
                    grows |= mark_operands(watch, steers, block->instructions.items[j]);
        }
    }
    watch->steers = steers;
}

static bool is_unchanged(const SpinWatch *watch, const Memory *before, const Memory *after) {
    const Encoder *encoder = watch->encoder;
    bool same = before->locals.count == after->locals.count &&
                memory_counter(encoder, before, COUNTER_EVENTS) ==
                    memory_counter(encoder, after, COUNTER_EVENTS) &&
                (!watch->reads_memory || before->shared == after->shared);
    for (uint32_t i = 0; same && watch->reads_memory && i < before->locals.count; i++)
        same = before->locals.items[i].history == after->locals.items[i].history &&
               before->locals.items[i].alive == after->locals.items[i].alive;
    return same;
}

static Term lanes_repeat(Terms *terms, Lane before, Lane after) {
    if (lane_has_readings(terms, before) || lane_has_readings(terms, after) ||
        before.provenance != after.provenance)
        return term_bool(before.bits == after.bits && before.poison == after.poison &&
                         before.provenance == after.provenance);
    return term_and(terms, term_eq(terms, before.poison, after.poison),
                    term_eq(terms, before.bits, after.bits));
}

// The target may make the same choices for ever, but the source must have none to escape by.
static Term repeats(SpinWatch *watch, Edge visit) {
    Encoder *encoder = watch->encoder;
    const Block *head = watch->loop->head;
    if (!watch->steers)
        find_steering_values(watch);
    if (!is_unchanged(watch, watch->earlier.state.memory, visit.state.memory) ||
        (encoder->options.side == SIDE_SOURCE &&
         encoder->behaviour->choices.count != watch->choices))
        return TERM_FALSE;
    Term same = TERM_TRUE;
    for (uint32_t i = 0, count = region_count_phis(head); i < count; i++)
        for (uint32_t j = 0;
             watch->steers[head->instructions.items[i]->result.slot] && j < visit.values[i].count;
             j++)
            same = term_and(encoder->terms, same,
                            lanes_repeat(encoder->terms, watch->earlier.values[i].items[j],
                                         visit.values[i].items[j]));
    return same;
}

static void note_spin(SpinWatch *watch, Term same) {
    Encoder *encoder = watch->encoder;
    encoder->instruction = block_terminator(watch->loop->head);
    if (loop_must_progress(encoder->schedule, encoder->function, watch->loop, false))
        encoder_hazard(encoder, same, "a loop that must make progress and never ends");
    else
        encoder->behaviour->spins =
            term_or(encoder->terms, encoder->behaviour->spins,
                    term_and(encoder->terms, encoder_reached(encoder), same));
}

bool spin_note_visit(SpinWatch *watch, EdgeList *edges) {
    Encoder *encoder = watch->encoder;
    const Block *head = watch->loop->head;
    uint32_t count = region_count_phis(head);
    Lanes *values = watch->loop->irreducible || encoder_has_failed(encoder)
                        ? NULL
                        : region_join(encoder, *edges, count, head);
    if (!values)
        return false;
    Edge visit = {encoder->state, values};
    *edges = (EdgeList){0};
    LIST_PUSH(encoder->arena, *edges, visit);
    Term same = watch->visits ? repeats(watch, visit) : TERM_FALSE;
    if (same == TERM_TRUE || (same != TERM_FALSE && watch->visits < MOST_SYMBOLIC_VISITS))
        note_spin(watch, same);
    if (!(watch->visits & (watch->visits - 1))) {
        watch->earlier = visit;
        watch->choices = encoder->behaviour->choices.count;
    }
    watch->visits++;
    return same == TERM_TRUE;
}
