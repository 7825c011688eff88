#include "semantics/instruction.h"

#include "semantics/calls/atomics.h"
#include "semantics/calls/call.h"
#include "semantics/calls/variadic.h"
#include "semantics/memory/access.h"
#include "semantics/memory/addresses.h"
#include "semantics/memory/spaces.h"
#include "semantics/memory/state.h"
#include "semantics/values/floats.h"
#include "semantics/values/integers.h"
#include "semantics/values/selection.h"
#include "semantics/values/vectors.h"

static Lane comparison(const Operation *operation, const Lane *in) {
    return (type_scalar(operation->types[0])->kind == TYPE_POINTER
                ? address_comparison
                : integer_comparison)(operation, in);
}

// An instruction is defined on single lanes, or on whole values.
static const struct {
    LaneFunction on_lanes;
    ValueFunction on_values;
} MEANINGS[OP_UNKNOWN] = {
    [OP_ADD] = {integer_arithmetic, NULL},
    [OP_SUB] = {integer_arithmetic, NULL},
    [OP_MUL] = {integer_arithmetic, NULL},
    [OP_UDIV] = {integer_division, NULL},
    [OP_SDIV] = {integer_division, NULL},
    [OP_UREM] = {integer_division, NULL},
    [OP_SREM] = {integer_division, NULL},
    [OP_SHL] = {integer_shift, NULL},
    [OP_LSHR] = {integer_shift, NULL},
    [OP_ASHR] = {integer_shift, NULL},
    [OP_AND] = {integer_logic, NULL},
    [OP_OR] = {integer_logic, NULL},
    [OP_XOR] = {integer_logic, NULL},
    [OP_ICMP] = {comparison, NULL},
    [OP_TRUNC] = {integer_cast, NULL},
    [OP_ZEXT] = {integer_cast, NULL},
    [OP_SEXT] = {integer_cast, NULL},
    [OP_FNEG] = {floats_negation, NULL},
    [OP_FADD] = {floats_arithmetic, NULL},
    [OP_FSUB] = {floats_arithmetic, NULL},
    [OP_FMUL] = {floats_arithmetic, NULL},
    [OP_FDIV] = {floats_arithmetic, NULL},
    [OP_FREM] = {floats_arithmetic, NULL},
    [OP_FCMP] = {floats_comparison, NULL},
    [OP_FPTRUNC] = {floats_conversion, NULL},
    [OP_FPEXT] = {floats_conversion, NULL},
    [OP_FPTOUI] = {floats_to_integer, NULL},
    [OP_FPTOSI] = {floats_to_integer, NULL},
    [OP_UITOFP] = {floats_from_integer, NULL},
    [OP_SITOFP] = {floats_from_integer, NULL},
    [OP_BITCAST] = {NULL, vector_bitcast},
    [OP_SELECT] = {NULL, selection_select},
    [OP_FREEZE] = {NULL, selection_freeze},
    [OP_EXTRACTELEMENT] = {NULL, vector_extract},
    [OP_INSERTELEMENT] = {NULL, vector_insert},
    [OP_SHUFFLEVECTOR] = {NULL, vector_shuffle},
    [OP_EXTRACTVALUE] = {NULL, aggregate_extract},
    [OP_INSERTVALUE] = {NULL, aggregate_insert},
    [OP_PTRTOINT] = {address_as_integer, NULL},
    [OP_PTRTOADDR] = {address_as_integer, NULL},
    [OP_INTTOPTR] = {space_pointer_of_integer, NULL},
    [OP_ADDRSPACECAST] = {space_cast, NULL},
    [OP_GETELEMENTPTR] = {NULL, address_of_element},
    [OP_ALLOCA] = {NULL, access_alloca},
    [OP_LOAD] = {NULL, access_load},
    [OP_STORE] = {NULL, access_store},
    [OP_FENCE] = {NULL, atomic_fence},
    [OP_CMPXCHG] = {NULL, atomic_update},
    [OP_ATOMICRMW] = {NULL, atomic_update},
    [OP_VA_ARG] = {NULL, variadic_next},
    [OP_CALL] = {NULL, call_instruction},
    [OP_CALLBR] = {NULL, call_instruction},
    [OP_INVOKE] = {NULL, call_instruction},
};

Lanes instruction_apply(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Opcode opcode = operation->instruction->opcode;
    LaneFunction on_lanes = MEANINGS[opcode].on_lanes;
    ValueFunction on_values = MEANINGS[opcode].on_values;
    if (encoder_has_failed(encoder))
        return (Lanes){0};
    Lanes result = on_values ? on_values(operation) : operation_map(operation, on_lanes);
    return encoder_has_failed(encoder) ? (Lanes){0} : result;
}

Lanes instruction_evaluate(Encoder *encoder, const Instruction *instruction) {
    if (!MEANINGS[instruction->opcode].on_lanes && !MEANINGS[instruction->opcode].on_values)
        encoder_unsupported(encoder, "instruction %s", opcode_spelling(instruction->opcode));
    Operation operation = operation_of(encoder, instruction);
    return instruction_apply(&operation);
}

void instruction_execute(Encoder *encoder, const Instruction *instruction) {
    if (instruction_is_debug_call(instruction))
        return;
    Enactment enactment = {instruction, encoder->state.guard->path, encoder->state.memory->running,
                           NO_TERM};
    Lanes result = instruction_evaluate(encoder, instruction);
    enactment.bits = result.count ? result.items->bits : NO_TERM;
    if (!encoder->world->oracle && !encoder->options.follower && !encoder->expansion)
        LIST_PUSH(encoder->arena, encoder->behaviour->enactments, enactment);
    if (instruction->result.type->kind != TYPE_VOID)
        encoder_define(encoder, &instruction->result, result);
}
