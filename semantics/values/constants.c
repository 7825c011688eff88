#include "semantics/values/constants.h"

#include "ir/llvm/printer.h"
#include "semantics/calls/jumps.h"
#include "semantics/instruction.h"
#include "semantics/memory/addresses.h"
#include "semantics/memory/spaces.h"

#include <string.h>

Lane constant_zero_lane(Encoder *encoder, const Type *scalar) {
    Term zero = term_zero(encoder->terms, encoder_lane_width(encoder, scalar));
    return scalar->kind == TYPE_POINTER ? space_null(encoder, scalar) : lane_of_bits(zero);
}

Lane constant_undef_lane(Encoder *encoder, const Type *scalar, uint32_t index) {
    Lane lane = constant_zero_lane(encoder, scalar);
    if (scalar->kind == TYPE_POINTER)
        lane = pointer_into(encoder->terms, NULL_BLOCK, lane.bits);
    lane.bits = undef_bits(encoder->terms, encoder_lane_width(encoder, scalar), index);
    return lane;
}

Term constant_bits(Terms *terms, const Value *constant) {
    return term_from_words(terms, constant->type->bits, constant->words);
}

static Lanes from_members(Encoder *encoder, const Value *constant) {
    Lanes lanes = lanes_new(encoder->arena, lane_count(constant->type));
    Use use = {{0}};
    for (uint32_t i = 0, filled = 0; filled < lanes.count; i++) {
        const Value *member = constant->members[constant->kind == VALUE_SPLAT ? 0 : i];
        Lanes part = use_read(encoder->undef, &use, constant_lanes(encoder, member));
        for (uint32_t j = 0; j < part.count; j++)
            lanes.items[filled++] = part.items[j];
    }
    use_clear(&use);
    return lanes;
}

static Lane simple_lane(Encoder *encoder, const Value *constant, uint32_t index) {
    const Type *scalar = lane_type(constant->type, index);
    switch (constant->kind) {
    case VALUE_BITS:
        return lane_of_bits(constant_bits(encoder->terms, constant));
    case VALUE_BYTES:
        return lane_of_bits(term_unsigned(encoder->terms, 8, constant->bytes[index]));
    case VALUE_GLOBAL:
        return address_of_global(encoder, constant->global);
    case VALUE_ZERO:
        return constant_zero_lane(encoder, scalar);
    case VALUE_UNDEF:
        return constant_undef_lane(encoder, scalar, index);
    case VALUE_POISON:
        return encoder_poison_lane(encoder, scalar);
    default: {
        if (constant->kind == VALUE_OTHER && g_str_has_prefix(constant->spelling, "blockaddress"))
            return jump_block_address(encoder, constant);
        g_autoptr(GString) spelling = g_string_new(NULL);
        llvm_print_value(spelling, constant);
        encoder_unsupported(encoder, "constant %s", spelling->str);
        return encoder_poison_lane(encoder, scalar);
    }
    }
}

static bool is_only_a_range(const char *unknown) {
    return g_str_has_prefix(unknown, "inrange(") && !unknown[strcspn(unknown, ")") + 1];
}

static bool uses_ranged_address(Encoder *encoder, const Instruction *user, const char *range,
                                Lane address) {
    for (uint32_t i = 0; i < user->operand_count; i++) {
        if (user->operands[i]->kind != VALUE_EXPRESSION)
            continue;
        const Instruction *own = user->operands[i]->instruction;
        Lanes other =
            g_strcmp0(own->unknown, range) ? (Lanes){0} : instruction_evaluate(encoder, own);
        if ((other.count && other.items->bits == address.bits &&
             other.items->provenance == address.provenance) ||
            uses_ranged_address(encoder, own, range, address))
            return true;
    }
    return false;
}

// No use is made of `inrange`, so the target may promise it only of an address that the source
// does.
static void screen_range(Encoder *encoder, const char *range, Lane address) {
    const Function *source = encoder->world->source;
    for (uint32_t i = 0; i < source->blocks.count; i++)
        for (uint32_t j = 0; j < source->blocks.items[i]->instructions.count; j++)
            if (uses_ranged_address(encoder, source->blocks.items[i]->instructions.items[j], range,
                                    address))
                return;
    encoder_suspect(encoder, TERM_TRUE, "an `inrange` that only the target has");
}

static Lanes from_expression(Encoder *encoder, const Value *constant) {
    const char *unknown = constant->instruction->unknown;
    if (unknown && !is_only_a_range(unknown))
        encoder_unsupported(encoder, "`%s`", unknown);
    Lanes lanes = instruction_evaluate(encoder, constant->instruction);
    if (encoder_has_failed(encoder))
        return encoder_poison(encoder, constant->type);
    if (unknown && encoder->options.side == SIDE_TARGET)
        screen_range(encoder, unknown, lanes.items[0]);
    return lanes;
}

Lanes constant_lanes(Encoder *encoder, const Value *constant) {
    if (constant->kind == VALUE_AGGREGATE || constant->kind == VALUE_SPLAT)
        return from_members(encoder, constant);
    if (constant->kind == VALUE_EXPRESSION)
        return from_expression(encoder, constant);
    Lanes lanes = lanes_new(encoder->arena, lane_count(constant->type));
    for (uint32_t i = 0; i < lanes.count; i++)
        lanes.items[i] = simple_lane(encoder, constant, i);
    return lanes;
}
