#include "checker/lockstep/recipe.h"

#include "semantics/instruction.h"
#include "semantics/memory/access.h"
#include "semantics/values/annotations.h"
#include "semantics/values/constants.h"
#include "semantics/values/intrinsics.h"

const Type *type_of_integer(Arena *arena, uint32_t width) {
    return arena_copy(arena, &(Type){.kind = TYPE_INTEGER, .bits = width}, sizeof(Type));
}

Lanes lanes_of_variables(Encoder *encoder, const Type *type, const char *name, bool may_be_poison) {
    Terms *terms = encoder->terms;
    Lanes lanes = lanes_new(encoder->arena, lane_count(type));
    for (uint32_t i = 0; i < lanes.count; i++) {
        const Type *scalar = lane_type(type, i);
        uint32_t width = encoder_lane_width(encoder, scalar);
        Lane *lane = &lanes.items[i];
        *lane = lane_of_bits(term_variable(terms, width, MARK_INPUT, "%s.%u.i%u", name, i, width));
        if (may_be_poison)
            lane->poison = term_variable(terms, 1, MARK_INPUT, "%s.%u.poison", name, i);
        if (scalar->kind != TYPE_POINTER)
            continue;
        Term block = term_variable(terms, BLOCK_BITS - 1, MARK_INPUT, "%s.%u.block", name, i);
        lane->provenance = provenance_of(terms, term_zext(terms, block, BLOCK_BITS), TAG_NONE);
    }
    return lanes;
}

static Lanes result_of(Encoder *encoder, const Instruction *instruction, Lanes *operands) {
    Operation operation = operation_on(encoder, instruction, operands);
    // A mask with undef in it has come as an unknown.
    if (instruction->opcode == OP_SHUFFLEVECTOR)
        operation.operands = arena_copy(
            encoder->arena,
            (Lanes[]){operands[0], operands[1], constant_lanes(encoder, instruction->operands[2])},
            3 * sizeof(Lanes));
    return instruction->call
               ? intrinsic_apply(intrinsic_find(instruction->call->callee->name), &operation)
               : instruction_apply(&operation);
}

static Lanes is_usable(Encoder *encoder, const Recipe *recipe, Lane pointer) {
    Term usable = pointer_is_aligned(encoder, pointer, recipe->align);
    if (recipe->size)
        usable = term_and(
            encoder->terms, usable,
            pointer_is_in_bounds(encoder, pointer, offset_constant(encoder, recipe->size)));
    return lanes_of_one(encoder->arena, (Lane){usable, pointer.poison, NO_TERM});
}

static Lanes lanes_of(Encoder *encoder, const Recipe *recipe, Lanes *operands) {
    switch (recipe->kind) {
    case RECIPE_RESULT:
        return result_of(encoder, recipe->instruction, operands);
    case RECIPE_METADATA:
        return metadata_apply(encoder, recipe->instruction, operands[0]);
    case RECIPE_ATTRIBUTES:
        return attributes_apply(encoder, &recipe->attributes, recipe->type, operands[0]);
    case RECIPE_ADDRESS:
        return is_usable(encoder, recipe, operands->items[0]);
    default:
        return value_load(encoder, encoder->state.memory, recipe->type,
                          (Span){operands->items[0], offset_constant(encoder, recipe->size),
                                 recipe->align, NULL});
    }
}

Evaluation recipe_evaluate(Encoder *encoder, const Recipe *recipe, Lanes *operands) {
    Terms *terms = encoder->terms;
    Behaviour *behaviour = encoder->behaviour;
    encoder->instruction = recipe->instruction;
    encoder->observed_blocks.count = 0;
    behaviour->hazards.count = behaviour->choices.count = behaviour->fast_expressions.count = 0;
    term_map_clear(&encoder->fast_expression_of);
    behaviour->approximation = NULL;
    Lanes lanes = lanes_of(encoder, recipe, operands);
    if (encoder_has_failed(encoder))
        return (Evaluation){0};
    Evaluation evaluation = {lanes_copy(encoder->arena, lanes),
                             behaviour->choices.count || behaviour->approximation,
                             behaviour->hazards.count > 0};
    for (uint32_t i = 0; i < lanes.count; i++) {
        evaluation.has_freedom |= lane_has_readings(terms, lanes.items[i]);
        if (recipe->kind != RECIPE_ADDRESS && lane_type(recipe->type, i)->kind != TYPE_POINTER)
            evaluation.lanes.items[i].provenance = NO_TERM;
    }
    Term is_safe = TERM_TRUE;
    for (uint32_t i = 0; i < behaviour->hazards.count; i++) {
        is_safe = term_and_not(terms, is_safe, behaviour->hazards.items[i].condition);
        evaluation.has_freedom |= behaviour->hazards.items[i].doubt != NULL;
    }
    if (recipe->asks_safety)
        evaluation.lanes = lanes_of_one(encoder->arena, lane_of_bits(is_safe));
    return evaluation;
}
