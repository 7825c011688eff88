#include "semantics/control/region.h"

#include "semantics/calls/exceptions.h"
#include "semantics/calls/jumps.h"
#include "semantics/control/spin.h"
#include "semantics/definitions/definitions.h"
#include "semantics/function.h"
#include "semantics/instruction.h"
#include "semantics/memory/state.h"
#include "semantics/trace.h"
#include "semantics/values/floats.h"

#include <stdlib.h>

enum {
    MOST_CHAINED_CASES = 32
};

uint32_t region_count_phis(const Block *block) {
    uint32_t count = 0;
    while (block->instructions.items[count]->opcode == OP_PHI ||
           block->instructions.items[count]->opcode == OP_LANDINGPAD)
        count++;
    return count;
}

static Lanes incoming_value(Encoder *encoder, const Instruction *phi, const Block *from) {
    if (phi->opcode == OP_LANDINGPAD)
        return exception_landing(encoder, phi);
    uint32_t i = 0;
    while (phi->blocks[i] != from)
        i++;
    return encoder_accepts_type(encoder, phi->result.type)
               ? encoder_value(encoder, phi->operands[i])
               : (Lanes){0};
}

static void take_edge(Run *run, const Guard *guard, const Block *to) {
    Encoder *encoder = run->encoder;
    if (!guard)
        return;
    memory_snapshot(encoder);
    uint32_t phi_count = region_count_phis(to);
    Edge edge = {encoder->state, ARENA_ARRAY(encoder->arena, Lanes, phi_count)};
    edge.state.guard = guard;
    for (uint32_t i = 0; i < phi_count; i++)
        edge.values[i] =
            incoming_value(encoder, to->instructions.items[i], encoder->instruction->parent);
    LIST_PUSH(encoder->arena, run->arriving[to->index], edge);
}

static Term defined_condition(Run *run, const Instruction *terminator) {
    Encoder *encoder = run->encoder;
    Lane condition = encoder_value(encoder, terminator->operands[0]).items[0];
    Term bits = encoder_require_defined(encoder, condition, "a branch on undef or poison").bits;
    if (run->takes_every_way && terminator->operands[0]->kind == VALUE_INSTRUCTION)
        return term_variable(encoder->terms, term_width(encoder->terms, bits), MARK_INPUT, "way.%u",
                             encoder->terms->count);
    return bits;
}

static Term steered(Run *run, const Guard *guard, Term condition, const Block *to) {
    Encoder *encoder = run->encoder;
    const Steering *steering = encoder->options.steering;
    if (!steering || encoder->expansion || term_is_constant(encoder->terms, condition))
        return condition;
    const Instruction *terminator = encoder->instruction;
    for (uint32_t i = 0; i < terminator->block_count; i++)
        for (const Loop *loop = encoder->schedule->loop_of[terminator->parent->index];
             loop && !loop_contains(encoder->schedule, loop, terminator->blocks[i]);
             loop = loop->parent)
            run->steered_exits[loop->head->index]++;
    return steering->steer(steering->context, encoder, guard, condition, to);
}

// Takes `to` if `condition` holds, and gives the guard for when it does not.
static const Guard *decide(Run *run, const Guard *guard, Term condition, const Block *to) {
    Terms *terms = run->encoder->terms;
    condition = steered(run, guard, condition, to);
    take_edge(run, guard_narrow(terms, guard, condition), to);
    return guard_narrow(terms, guard, term_not(terms, condition));
}

typedef struct {
    uint64_t value;
    const Block *to;
} Case;

static int by_value(const void *a, const void *b) {
    uint64_t x = ((const Case *)a)->value, y = ((const Case *)b)->value;
    return (x > y) - (x < y);
}

// The cases are in order, and they and the tested value agree from bit `agreed` up. Deciding bit by
// bit gives the same terms as a lookup in a table does.
static void decide_by_bits(Run *run, const Guard *guard, Term tested, const Case *cases,
                           uint32_t count, uint32_t agreed) {
    Terms *terms = run->encoder->terms;
    uint32_t differing = count > 1 ? g_bit_storage(cases[0].value ^ cases[count - 1].value) : 0;
    if (guard && differing < agreed) {
        Term field = term_extract(terms, tested, differing, agreed - differing);
        Term misses = term_ne(
            terms, field, term_unsigned(terms, agreed - differing, cases[0].value >> differing));
        guard = decide(run, guard, misses, run->encoder->instruction->blocks[0]);
    }
    if (!guard || count == 1) {
        take_edge(run, guard, cases[0].to);
        return;
    }
    uint32_t bit = differing - 1, lower = 0;
    while (!(cases[lower].value >> bit & 1))
        lower++;
    Term is_set = term_bit(terms, tested, bit);
    decide_by_bits(run, guard_narrow(terms, guard, term_not(terms, is_set)), tested, cases, lower,
                   bit);
    decide_by_bits(run, guard_narrow(terms, guard, is_set), tested, cases + lower, count - lower,
                   bit);
}

static void run_large_switch(Run *run, const Instruction *instruction, Term tested) {
    uint32_t count = instruction->operand_count - 1;
    Case *cases = ARENA_ARRAY(run->encoder->arena, Case, count);
    for (uint32_t i = 0; i < count; i++) {
        Term value = encoder_value(run->encoder, instruction->operands[i + 1]).items->bits;
        cases[i] = (Case){term_words(run->encoder->terms, value)[0], instruction->blocks[i + 1]};
    }
    qsort(cases, count, sizeof *cases, by_value);
    decide_by_bits(run, run->encoder->state.guard, tested, cases, count,
                   term_width(run->encoder->terms, tested));
}

static void run_switch(Run *run, const Instruction *instruction) {
    Encoder *encoder = run->encoder;
    Terms *terms = encoder->terms;
    Term tested = defined_condition(run, instruction);
    if (instruction->operand_count > MOST_CHAINED_CASES && term_width(terms, tested) <= 64) {
        run_large_switch(run, instruction, tested);
        return;
    }
    TermMap taken_if = {0}; // by the block's index plus one
    BlockList destinations = {0};
    for (uint32_t i = 1; i < instruction->operand_count; i++) {
        const Block *to = instruction->blocks[i];
        Term matches =
            term_eq(terms, tested, encoder_value(encoder, instruction->operands[i]).items->bits);
        Term earlier = term_map_get(&taken_if, to->index + 1);
        term_map_put(&taken_if, to->index + 1,
                     earlier ? term_or(terms, earlier, matches) : matches);
        if (!earlier && to != instruction->blocks[0])
            LIST_PUSH(encoder->arena, destinations, to);
    }
    const Guard *rest = encoder->state.guard;
    for (uint32_t i = 0; rest && i < destinations.count; i++) {
        const Block *to = destinations.items[i];
        rest = decide(run, rest, term_map_get(&taken_if, to->index + 1), to);
    }
    take_edge(run, rest, instruction->blocks[0]);
    term_map_clear(&taken_if);
}

static void run_invoke(Run *run, const Instruction *invoke) {
    Encoder *encoder = run->encoder;
    const Guard *guard = encoder->state.guard;
    const CallSite *call = exception_invoke(encoder, invoke);
    const Memory *on_return = memory_snapshot(encoder);
    if (call) {
        encoder->state.memory = call->memory_after;
        guard = decide(run, guard, call->lands, invoke->blocks[1]);
        encoder->state.memory = on_return;
    }
    if (!encoder_has_failed(encoder) && on_return->running != TERM_FALSE)
        take_edge(run, guard, invoke->blocks[0]);
}

static void run_terminator(Run *run, const Instruction *terminator) {
    Encoder *encoder = run->encoder;
    const Guard *guard = encoder->state.guard;
    switch (terminator->opcode) {
    case OP_BR:
        if (terminator->operand_count)
            guard = decide(run, guard, defined_condition(run, terminator), terminator->blocks[0]);
        take_edge(run, guard, terminator->blocks[terminator->block_count - 1]);
        break;
    case OP_SWITCH:
        run_switch(run, terminator);
        break;
    case OP_RET: {
        Lanes result =
            (encoder->expansion ? definition_result : function_leave)(encoder, terminator);
        memory_snapshot(encoder);
        Edge edge = {encoder->state, arena_copy(encoder->arena, &result, sizeof result)};
        LIST_PUSH(encoder->arena, run->exits.returns, edge);
        break;
    }
    case OP_INVOKE:
        run_invoke(run, terminator);
        break;
    case OP_INDIRECTBR:
    case OP_CALLBR: {
        const Term *conditions = jump_conditions(encoder, terminator);
        for (uint32_t i = 0; conditions && guard && i < terminator->block_count; i++)
            guard = decide(run, guard, conditions[i], terminator->blocks[i]);
        break;
    }
    case OP_RESUME:
        exception_resume(encoder, terminator);
        break;
    case OP_UNREACHABLE:
        encoder_hazard(encoder, TERM_TRUE, "reaching `unreachable`");
        break;
    default:
        encoder_unsupported(encoder, "instruction %s", opcode_spelling(terminator->opcode));
    }
}

static void run_block(Run *run, const Block *block) {
    Encoder *encoder = run->encoder;
    uint32_t phi_count = region_count_phis(block);
    EdgeList arriving = run->arriving[block->index];
    run->arriving[block->index] = (EdgeList){0};
    const Lanes *incoming = region_join(encoder, arriving, phi_count, block);
    for (uint32_t i = 0; incoming && i < block->instructions.count; i++) {
        const Instruction *instruction = encoder->instruction = block->instructions.items[i];
        encoder->behaviour->too_large |= ++encoder->behaviour->steps > encoder->options.most_terms;
        if (!encoder_may_go_on(encoder) || encoder->state.memory->running == TERM_FALSE)
            return;
        trace_begin_step(encoder);
        if (i < phi_count)
            encoder_define(encoder, &instruction->result,
                           floats_pass_through(encoder, instruction, incoming[i]));
        else if (i + 1 < block->instructions.count)
            instruction_execute(encoder, instruction);
        else
            run_terminator(run, instruction);
    }
}

static void run_loop(Run *run, const Loop *loop);

void region_run_members(Run *run, const Loop *loop, uint32_t first, uint32_t end) {
    const LoopFollower *follower = run->encoder->options.follower;
    for (uint32_t i = first; i < end && !encoder_has_failed(run->encoder); i++) {
        const Block *block = loop->members.items[i];
        const Loop *innermost = run->encoder->schedule->loop_of[block->index];
        if (innermost == loop)
            run_block(run, block);
        else if (follower)
            follower->follow(follower->context, run, innermost);
        else
            run_loop(run, innermost);
    }
}

static Term any_is_taken(Terms *terms, EdgeList edges) {
    Term any = TERM_FALSE;
    for (uint32_t i = 0; i < edges.count; i++)
        any = term_or(terms, any, edges.items[i].state.guard->path);
    return any;
}

static void run_loop(Run *run, const Loop *loop) {
    Encoder *encoder = run->encoder;
    EdgeList *again = &run->arriving[loop->head->index];
    uint32_t rounds_left = encoder->options.unroll;
    uint32_t certain_left = encoder->options.certain_rounds;
    SpinWatch watch = spin_watch(encoder, loop);
    while (!encoder_has_failed(encoder) && !spin_note_visit(&watch, again)) {
        Term entered = any_is_taken(encoder->terms, *again);
        uint32_t steered_exits = run->steered_exits[loop->head->index];
        region_run_members(run, loop, 0, loop->members.count);
        if (!again->count)
            return;
        bool is_certain = certain_left && any_is_taken(encoder->terms, *again) == entered &&
                          steered_exits == run->steered_exits[loop->head->index];
        uint32_t *left = is_certain ? &certain_left : &rounds_left;
        if (!*left)
            break;
        --*left;
    }
    for (uint32_t i = 0; i < again->count; i++)
        LIST_PUSH(encoder->arena, run->exits.cut_off, again->items[i]);
    again->count = 0;
}

Run region_new_run(Encoder *encoder) {
    const Function *function = encoder->expansion ? encoder->expansion->body : encoder->function;
    return (Run){.encoder = encoder,
                 .arriving = ARENA_ARRAY(encoder->arena, EdgeList, function->blocks.count),
                 .steered_exits = ARENA_ARRAY(encoder->arena, uint32_t, function->blocks.count)};
}

RegionExits region_run(Encoder *encoder, const Loop *region) {
    Run run = region_new_run(encoder);
    uint32_t phi_count = region_count_phis(region->head);
    Edge start = {encoder->state, ARENA_ARRAY(encoder->arena, Lanes, phi_count)};
    for (uint32_t i = 0; i < phi_count; i++)
        start.values[i] = encoder_value(encoder, &region->head->instructions.items[i]->result);
    LIST_PUSH(encoder->arena, run.arriving[region->head->index], start);
    region_run_members(&run, region, 0, region->members.count);
    return run.exits;
}
