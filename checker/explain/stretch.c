#include "checker/explain/stretch.h"

#include "checker/explain/edit.h"

typedef struct {
    Arena *arena;
    unsigned vscale;
    const Function *copy;
} Stretch;

VscaleRange stretch_range(const Function *function) {
    const Attribute *range = attribute_find(&function->attributes.function, ATTR_VSCALE_RANGE);
    if (!range)
        return (VscaleRange){1, 0};
    unsigned least = (unsigned)CLAMP(range->number, 1, UINT16_MAX);
    return (VscaleRange){least,
                         range->second == ATTRIBUTE_NO_SECOND ? least : (unsigned)range->second};
}

static bool has_fields(const Type *type) {
    return type->kind == TYPE_FUNCTION || (type->kind == TYPE_STRUCT && !type->opaque);
}

static bool has_element(const Type *type) {
    return type->kind == TYPE_VECTOR || type->kind == TYPE_ARRAY || type->kind == TYPE_FUNCTION;
}

static bool is_scalable(const Type *type) {
    for (uint64_t i = 0; has_fields(type) && i < type->count; i++)
        if (is_scalable(type->fields[i]))
            return true;
    return type->scalable || (has_element(type) && is_scalable(type->element));
}

static bool instruction_needs(const Instruction *instruction) {
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        const Value *operand = instruction->operands[i];
        if (is_scalable(operand->type) ||
            (operand->kind == VALUE_EXPRESSION && instruction_needs(operand->instruction)))
            return true;
    }
    const Value *callee = instruction->call ? instruction->call->callee : NULL;
    return is_scalable(instruction->result.type) ||
           (instruction->subject_type && is_scalable(instruction->subject_type)) ||
           (callee && callee->kind == VALUE_GLOBAL &&
            g_str_has_prefix(callee->name, "llvm.vscale"));
}

bool stretch_is_needed(const Function *function) {
    for (uint32_t i = 0; i < function->blocks.count; i++)
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
            if (instruction_needs(function->blocks.items[i]->instructions.items[j]))
                return true;
    return is_scalable(function->global.value_type);
}

static const Type *stretch_type(const Stretch *stretch, const Type *type) {
    if (!is_scalable(type))
        return type;
    Type *fixed = arena_copy(stretch->arena, type, sizeof *type);
    fixed->count *= type->scalable ? stretch->vscale : 1;
    fixed->scalable = false;
    fixed->laid_out = NULL;
    fixed->name = NULL;
    if (has_element(type))
        fixed->element = stretch_type(stretch, type->element);
    if (has_fields(type))
        fixed->fields = ARENA_ARRAY(stretch->arena, const Type *, type->count);
    for (uint64_t i = 0; has_fields(type) && i < type->count; i++)
        fixed->fields[i] = stretch_type(stretch, type->fields[i]);
    return fixed;
}

static void stretch_instruction(const Stretch *stretch, Instruction *instruction);

static const Value *stretch_value(const Stretch *stretch, const Value *value) {
    Arena *arena = stretch->arena;
    if (value->kind == VALUE_ARGUMENT)
        return stretch->copy->parameters[value->slot];
    if (value->kind == VALUE_INSTRUCTION ||
        !(is_scalable(value->type) || value->kind == VALUE_EXPRESSION))
        return value;
    Value *fixed = arena_copy(arena, value, sizeof *value);
    fixed->type = stretch_type(stretch, value->type);
    if (value->kind == VALUE_EXPRESSION) {
        Instruction *expression = arena_copy(arena, value->instruction, sizeof(Instruction));
        expression->operands =
            arena_copy(arena, expression->operands, expression->operand_count * sizeof(Value *));
        stretch_instruction(stretch, expression);
        fixed->instruction = expression;
    } else if (value->kind == VALUE_AGGREGATE) {
        fixed->members = ARENA_ARRAY(arena, const Value *, value->type->count);
        for (uint64_t i = 0; i < value->type->count; i++)
            fixed->members[i] = stretch_value(stretch, value->members[i]);
    }
    return fixed;
}

static void stretch_instruction(const Stretch *stretch, Instruction *instruction) {
    instruction->result.type = stretch_type(stretch, instruction->result.type);
    if (instruction->subject_type && !instruction->call)
        instruction->subject_type = stretch_type(stretch, instruction->subject_type);
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        instruction->operands[i] = stretch_value(stretch, instruction->operands[i]);
}

const Function *stretch_function(Arena *arena, const Function *function, unsigned vscale) {
    Function *copy = edit_copy(arena, function);
    Stretch stretch = {arena, vscale, copy};
    copy->global.value_type = stretch_type(&stretch, function->global.value_type);
    copy->parameters = ARENA_ARRAY(arena, const Value *, function->parameter_count);
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        Value *parameter = arena_copy(arena, function->parameters[i], sizeof(Value));
        parameter->type = stretch_type(&stretch, parameter->type);
        copy->parameters[i] = parameter;
    }
    for (uint32_t i = 0; i < copy->blocks.count; i++)
        for (uint32_t j = 0; j < copy->blocks.items[i]->instructions.count; j++)
            stretch_instruction(&stretch, edit_instruction(copy, i, j));
    return copy;
}
