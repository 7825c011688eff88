// The types and flags of each operation (LangRef, "Instruction Reference").
#include "ir/verify/verifier.h"

#include <stdlib.h>
#include <string.h>

static bool is_boolean(const Type *type) {
    return type->kind == TYPE_INTEGER && type->bits == 1;
}

static bool verify_flags(Verifier *v, const Instruction *instruction) {
    uint32_t stray = instruction->flags & ~opcode_allowed_flags(instruction->opcode);
#define X(enumerator, spelling, bit)                                                               \
    if (stray & (enumerator))                                                                      \
        return verifier_fail(v, "%s cannot be '%s'", opcode_spelling(instruction->opcode),         \
                             spelling);
    INSTRUCTION_FLAGS(X)
#undef X
    return require(v,
                   !(instruction->flags & FLAGS_FAST) || instruction->opcode == OP_FCMP ||
                       type_holds_only_floats(instruction->result.type),
                   "fast-math flags need a floating-point result");
}

static bool verify_arithmetic(Verifier *v, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    const Type *type = instruction->operands[0]->type;
    bool floats = opcode_allowed_flags(opcode) & FLAGS_FAST;
    if (!type_has_lanes_of(type, floats ? TYPE_FLOAT : TYPE_INTEGER) &&
        !(opcode == OP_ICMP && type_has_lanes_of(type, TYPE_POINTER)))
        return verifier_fail(v, "%s needs %s", opcode_spelling(opcode),
                             floats ? "floats" : "integers");
    return require(v, opcode == OP_FNEG || type_agrees(type, instruction->operands[1]->type),
                   "the two operands must have one type");
}

static bool verify_select(Verifier *v, const Instruction *select) {
    const Type *condition = select->operands[0]->type, *type = select->operands[1]->type;
    return require(v, is_boolean(type_scalar(condition)), "the condition of select must be i1") &&
           require(v, condition->kind != TYPE_VECTOR || types_have_same_lanes(condition, type),
                   "select needs as many conditions as lanes") &&
           require(v, type_agrees(type, select->operands[2]->type),
                   "the arms of select must have one type") &&
           require(v, type->kind != TYPE_TOKEN, "select cannot give a token");
}

static bool is_valid_mask(const Value *mask, uint64_t choices) {
    switch (mask->kind) {
    case VALUE_ZERO:
    case VALUE_UNDEF:
    case VALUE_POISON:
        return true;
    case VALUE_BITS:
        return mask->words[0] < choices;
    case VALUE_SPLAT:
        return is_valid_mask(mask->members[0], mask->type->scalable ? 1 : choices);
    case VALUE_AGGREGATE:
        for (uint64_t i = 0; i < mask->type->count; i++)
            if (!is_valid_mask(mask->members[i], choices))
                return false;
        return true;
    default:
        return false;
    }
}

static bool verify_vector_operation(Verifier *v, const Instruction *instruction) {
    const Value *const *operands = instruction->operands;
    const Type *vector = operands[0]->type, *last = operands[instruction->operand_count - 1]->type;
    if (vector->kind != TYPE_VECTOR)
        return verifier_fail(v, "%s needs a vector", opcode_spelling(instruction->opcode));
    if (instruction->opcode != OP_SHUFFLEVECTOR)
        return require(v, last->kind == TYPE_INTEGER, "an index must be an integer") &&
               require(v,
                       instruction->opcode == OP_EXTRACTELEMENT ||
                           type_agrees(vector->element, operands[1]->type),
                       "the new lane must have the type of the others");
    return require(v, type_agrees(vector, operands[1]->type),
                   "the two vectors must have one type") &&
           require(v,
                   last->kind == TYPE_VECTOR && last->element->kind == TYPE_INTEGER &&
                       last->element->bits == 32 && last->scalable == vector->scalable,
                   "a mask must be a vector of i32") &&
           require(v, is_valid_mask(operands[2], 2 * vector->count),
                   "a mask must be constant, and name lanes that exist");
}

static bool verify_member(Verifier *v, const Instruction *instruction) {
    const Type *member = instruction_indexed_type(instruction);
    const Value *value =
        instruction->opcode == OP_INSERTVALUE ? instruction->operands[1] : &instruction->result;
    return require(v, member != NULL, "these indices lead to no member") &&
           require(v, type_agrees(member, value->type),
                   "the member at these indices has another type");
}

static bool verify_phi_types(Verifier *v, const Instruction *phi) {
    for (uint32_t i = 0; i < phi->operand_count; i++)
        if (!type_agrees(phi->operands[i]->type, phi->result.type))
            return verifier_fail(v, "the sources of a phi must have its type");
    return require(v, phi->result.type->kind != TYPE_TOKEN, "a phi cannot give a token");
}

static bool verify_return(Verifier *v, const Instruction *ret) {
    const Type *result = v->function->global.value_type->element;
    return require(v,
                   ret->operand_count ? type_agrees(ret->operands[0]->type, result)
                                      : result->kind == TYPE_VOID,
                   "ret does not match the function's result type");
}

static int compare_cases(const void *left, const void *right) {
    const Value *a = *(const Value *const *)left, *b = *(const Value *const *)right;
    return memcmp(a->words, b->words, (a->type->bits + 63) / 64 * sizeof *a->words);
}

static bool verify_switch(Verifier *v, const Instruction *instruction) {
    const Type *type = instruction->operands[0]->type;
    if (!require(v, type->kind == TYPE_INTEGER, "switch needs an integer"))
        return false;
    uint32_t count = instruction->operand_count - 1;
    for (uint32_t i = 1; i <= count; i++)
        if (instruction->operands[i]->kind != VALUE_BITS || instruction->operands[i]->type != type)
            return verifier_fail(v, "a case must be a constant of the switch's type");
    if (count < 2)
        return true;
    const Value **cases = g_memdup2(instruction->operands + 1, count * sizeof *cases);
    qsort(cases, count, sizeof *cases, compare_cases);
    bool distinct = true;
    for (uint32_t i = 1; i < count; i++)
        distinct &= compare_cases(&cases[i - 1], &cases[i]) != 0;
    g_free(cases);
    return require(v, distinct, "this switch has one case twice");
}

static bool verify_call(Verifier *v, const Instruction *instruction) {
    const Type *type = instruction->subject_type;
    const Call *call = instruction->call;
    if (!require(v, call->callee->type->kind == TYPE_POINTER, "a callee must be a pointer") ||
        !verify_constant(v, call->callee))
        return false;
    if (type->variadic ? instruction->operand_count < type->count
                       : instruction->operand_count != type->count)
        return verifier_fail(v, "this call has too %s arguments for its function type",
                             instruction->operand_count < type->count ? "few" : "many");
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        if (i < type->count && !type_agrees(type->fields[i], instruction->operands[i]->type))
            return verifier_fail(v, "argument %u does not match the call's function type", i + 1);
        if (!verify_attributes(v, &call->attributes.parameters[i], instruction->operands[i]->type))
            return false;
    }
    for (uint32_t i = 0; i < call->bundles.count; i++)
        for (uint32_t j = 0; j < call->bundles.items[i].operands.count; j++)
            if (!verify_constant(v, call->bundles.items[i].operands.items[j]))
                return false;
    return verify_attributes(v, &call->attributes.result, type->element);
}

static bool verify_other(Verifier *v, const Instruction *instruction) {
    switch (instruction->opcode) {
    case OP_FREEZE:
        return require(v,
                       type_is_sized(instruction->result.type) ||
                           instruction->result.type->kind == TYPE_TOKEN,
                       "a value of this type cannot be frozen");
    case OP_SELECT:
        return verify_select(v, instruction);
    case OP_EXTRACTELEMENT:
    case OP_INSERTELEMENT:
    case OP_SHUFFLEVECTOR:
        return verify_vector_operation(v, instruction);
    case OP_ALLOCA:
    case OP_LOAD:
    case OP_STORE:
    case OP_GETELEMENTPTR:
    case OP_FENCE:
    case OP_CMPXCHG:
    case OP_ATOMICRMW:
        return verify_memory_operation(v, instruction);
    case OP_FNEG:
        return verify_arithmetic(v, instruction);
    case OP_BR:
        return require(v, !instruction->operand_count || is_boolean(instruction->operands[0]->type),
                       "the condition of br must be i1");
    case OP_INDIRECTBR:
        return require(v, instruction->operands[0]->type->kind == TYPE_POINTER,
                       "an address must be a pointer");
    case OP_LANDINGPAD:
        return require(v, instruction->operand_count || (instruction->flags & FLAG_CLEANUP),
                       "landingpad needs a clause, or 'cleanup'");
    default:
        return true;
    }
}

bool verify_operation(Verifier *v, const Instruction *instruction) {
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        if (!verify_constant(v, instruction->operands[i]))
            return false;
    if (!verify_flags(v, instruction))
        return false;
    switch (opcode_form(instruction->opcode)) {
    case FORM_BINARY:
    case FORM_COMPARE:
        return verify_arithmetic(v, instruction);
    case FORM_CAST:
        return verify_cast(v, instruction);
    case FORM_MEMBER:
        return verify_member(v, instruction);
    case FORM_PHI:
        return verify_phi_types(v, instruction);
    case FORM_RETURN:
        return verify_return(v, instruction);
    case FORM_SWITCH:
        return verify_switch(v, instruction);
    case FORM_CALL:
        return verify_call(v, instruction);
    default:
        return verify_other(v, instruction);
    }
}

static bool verify_constants(Verifier *v, const Value *const *values, uint64_t count) {
    for (uint64_t i = 0; i < count; i++)
        if (!verify_constant(v, values[i]))
            return false;
    return true;
}

bool verify_constant(Verifier *v, const Value *value) {
    Position outer = v->position;
    switch (value->kind) {
    case VALUE_AGGREGATE:
        return verify_constants(v, value->members, value->type->count);
    case VALUE_SPLAT:
        return verify_constant(v, value->members[0]);
    case VALUE_OTHER:
        return verify_constants(v, value_as_other(value)->parts.items,
                                value_as_other(value)->parts.count);
    case VALUE_EXPRESSION:
        v->position = value->instruction->position;
        if (!verify_operation(v, value->instruction))
            return false;
        v->position = outer;
        return true;
    default:
        return true;
    }
}
