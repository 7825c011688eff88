// A label's address is an input that goes by its name, and points to no object.
#include "semantics/calls/jumps.h"

#include "semantics/calls/site.h"
#include "semantics/instruction.h"
#include "semantics/memory/blocks.h"

static Term label_input(Encoder *encoder, Term symbol) {
    return world_input(encoder->world, symbol, (InputHint){.kind = INPUT_RARE});
}

static bool is_own_block(const Function *function, const Block *block) {
    return block && block->index < function->blocks.count &&
           function->blocks.items[block->index] == block;
}

// Passes renumber the blocks that have no name, so such a one goes by its place among the
// destinations of jumps.
static const char *label_name(const Encoder *encoder, const Block *block) {
    const Function *function = encoder->function;
    if (!g_ascii_isdigit(block->name[0]) || !is_own_block(function, block))
        return block->name;
    g_autofree bool *is_destination = g_new0(bool, function->blocks.count);
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        const Instruction *jump = block_terminator(function->blocks.items[i]);
        for (uint32_t j = 0; jump->opcode == OP_INDIRECTBR && j < jump->block_count; j++)
            is_destination[jump->blocks[j]->index] = true;
    }
    uint32_t place = 0;
    for (uint32_t i = 0; i < block->index; i++)
        place += is_destination[i];
    return is_destination[block->index] ? arena_printf(encoder->arena, "0#%u", place) : block->name;
}

// Labels have different addresses, none null. Inputs of zero give such addresses.
static Term address_of_label(Encoder *encoder, const Block *block) {
    Terms *terms = encoder->terms;
    uint32_t width = offset_width(encoder);
    Term symbol = term_variable(terms, width, MARK_INPUT, "label.%s", label_name(encoder, block));
    Term shift = label_input(encoder, symbol),
         address = term_xor(terms, shift, term_unsigned(terms, width, symbol));
    world_add_fact(encoder->world, term_not(terms, term_is_zero(terms, address)));
    world_add_fact(encoder->world,
                   term_eq(terms, shift,
                           label_input(encoder, term_apply(terms, width, MARK_INPUT, address,
                                                           "label_owner"))));
    encoder_distrust(encoder, "which labels of the two sides correspond");
    return address;
}

Lane jump_block_address(Encoder *encoder, const Value *constant) {
    const Block *block = value_as_other(constant)->block;
    if (is_own_block(encoder->function, block) || is_own_block(encoder->world->source, block))
        return pointer_into(encoder->terms, NULL_BLOCK, address_of_label(encoder, block));
    encoder_unsupported(encoder, "the address of a label of another function");
    return pointer_into(encoder->terms, NULL_BLOCK, offset_constant(encoder, 0));
}

static void jump_indirectly(Encoder *encoder, const Instruction *jump, Term *conditions) {
    Terms *terms = encoder->terms;
    if (jump->operands[0]->type->address_space) {
        encoder_unsupported(encoder, "an indirectbr in another address space");
        return;
    }
    Lane pointer = encoder_require_defined(
        encoder, encoder_value(encoder, jump->operands[0]).items[0], "a branch on undef or poison");
    Term address = pointer_address(encoder, pointer), any = TERM_FALSE;
    for (uint32_t i = 0; i < jump->block_count; i++) {
        conditions[i] = term_eq(terms, address, address_of_label(encoder, jump->blocks[i]));
        any = term_or(terms, any, conditions[i]);
    }
    encoder_hazard(encoder, term_not(terms, any), "a jump to none of the listed labels");
}

// The assembly picks one of the labels, or else falls through to the first block.
static void jump_from_assembly(Encoder *encoder, const Instruction *jump, Term *conditions) {
    Terms *terms = encoder->terms;
    const Behaviour *behaviour = encoder->behaviour;
    uint32_t first = behaviour->calls.count;
    instruction_execute(encoder, jump);
    if (behaviour->calls.count != first + 1)
        encoder_unsupported(encoder, "a callbr of something other than assembly");
    if (encoder_has_failed(encoder))
        return;
    conditions[0] = TERM_TRUE;
    for (uint32_t i = 1; i < jump->block_count; i++) {
        conditions[i] = call_input(behaviour->calls.items[first], term_unsigned(terms, 32, i), 1,
                                   INPUT_BITS, "jumps");
        conditions[0] = term_and_not(terms, conditions[0], conditions[i]);
    }
}

const Term *jump_conditions(Encoder *encoder, const Instruction *terminator) {
    Term *conditions = ARENA_ARRAY(encoder->arena, Term, terminator->block_count + 1);
    (terminator->opcode == OP_CALLBR ? jump_from_assembly : jump_indirectly)(encoder, terminator,
                                                                             conditions);
    return encoder_has_failed(encoder) ? NULL : conditions;
}
