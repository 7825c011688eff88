#include "semantics/values/operation.h"

#include "semantics/values/extended.h"

#include <assert.h>

Operation operation_on(Encoder *encoder, const Instruction *instruction, Lanes *operands) {
    uint32_t count = instruction->operand_count;
    const Type **types = ARENA_ARRAY(encoder->arena, const Type *, count);
    for (uint32_t i = 0; i < count; i++)
        types[i] = instruction->operands[i]->type;
    return (Operation){encoder,
                       encoder->terms,
                       instruction,
                       instruction->opcode,
                       instruction->flags,
                       instruction->result.type,
                       count,
                       types,
                       operands};
}

Operation operation_of(Encoder *encoder, const Instruction *instruction) {
    uint32_t count = instruction->operand_count;
    Operation operation =
        operation_on(encoder, instruction, ARENA_ARRAY(encoder->arena, Lanes, count));
    if (instruction->gloss && instruction->gloss->assumes_no_overflow &&
        encoder->options.side == SIDE_TARGET)
        operation.flags &= ~(uint32_t)FLAG_NSW;
    encoder_accepts_type(encoder, operation.type);
    for (uint32_t i = 0; i < count; i++) {
        if (operation.types[i]->kind != TYPE_METADATA &&
            encoder_accepts_type(encoder, operation.types[i]))
            operation.operands[i] = encoder_value(encoder, instruction->operands[i]);
    }
    return operation;
}

Lanes *operation_read(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Lanes *operands =
        arena_copy(encoder->arena, operation->operands, operation->count * sizeof(Lanes));
    undef_read_apart(encoder->undef, operands, operation->count);
    return operands;
}

Lane operation_pass_poison(const Operation *operation, const Lane *in, Lane result) {
    Term poison = TERM_FALSE;
    for (uint32_t i = 0; i < operation->count; i++)
        poison = term_or(operation->terms, poison, in[i].poison);
    return lane_poisoned_if(operation->terms, result, poison);
}

Lane operation_on_lane(const Operation *operation, LaneFunction function, const Lane *in) {
    Term strays = TERM_FALSE;
    Lane numbers[MOST_LANEWISE_OPERANDS];
    for (uint32_t i = 0; i < operation->count; i++)
        numbers[i] =
            extended_operand(operation->encoder, type_scalar(operation->types[i]), in[i], &strays);
    return extended_result(operation->encoder, type_scalar(operation->type),
                           operation_pass_poison(operation, in, function(operation, numbers)),
                           strays);
}

Lanes operation_map(const Operation *operation, LaneFunction function) {
    assert(operation->count <= MOST_LANEWISE_OPERANDS);
    const Lanes *operands = operation_read(operation);
    Lanes result = lanes_new(operation->encoder->arena, operands[0].count);
    for (uint32_t lane = 0; lane < result.count; lane++) {
        Lane in[MOST_LANEWISE_OPERANDS];
        for (uint32_t i = 0; i < operation->count; i++)
            in[i] = operands[i].items[operands[i].count == 1 ? 0 : lane];
        result.items[lane] = operation_on_lane(operation, function, in);
    }
    return result;
}
