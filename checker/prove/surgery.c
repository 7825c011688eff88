#include "checker/prove/surgery.h"

#include "checker/explain/edit.h"

#include <string.h>

static bool calls(const Instruction *instruction, const char *prefix) {
    const Value *callee = instruction->opcode == OP_CALL ? instruction->call->callee : NULL;
    return callee && callee->kind == VALUE_GLOBAL && instruction->call->bundles.count == 0 &&
           g_str_has_prefix(callee->global->address.name, prefix);
}

bool is_precondition(const Instruction *instruction) {
    return calls(instruction, "llvm.assume") && instruction->operand_count == 1;
}

bool has_preconditions(const Function *function) {
    for (uint32_t i = 0; i < function->blocks.count; i++)
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
            if (is_precondition(function->blocks.items[i]->instructions.items[j]))
                return true;
    return false;
}

bool is_computation(const Instruction *instruction) {
    if (instruction->opcode != OP_CALL)
        return instruction->opcode != OP_UNKNOWN && opcode_form(instruction->opcode) <= FORM_MEMBER;
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        if (type_scalar(instruction->operands[i]->type)->kind == TYPE_POINTER)
            return false;
    return calls(instruction, "llvm.") && instruction->operand_count > 0 &&
           instruction->result.type->kind != TYPE_VOID;
}

bool is_straight(const Function *function) {
    const Block *entry = function->blocks.items[0];
    for (uint32_t i = 0; i + 1 < entry->instructions.count; i++)
        if (!is_computation(entry->instructions.items[i]) &&
            !is_precondition(entry->instructions.items[i]))
            return false;
    return function->blocks.count == 1 && block_terminator(entry)->opcode == OP_RET;
}

static bool is_local(const Value *value) {
    return value->kind == VALUE_ARGUMENT || value->kind == VALUE_INSTRUCTION;
}

static void mark(GPtrArray *pending, bool *marks, const Value *value) {
    if (!is_local(value) || marks[value->slot])
        return;
    marks[value->slot] = true;
    if (value->kind == VALUE_INSTRUCTION)
        g_ptr_array_add(pending, (void *)value->instruction);
}

static void mark_inputs(bool *marks, const Instruction *root) {
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, (void *)root);
    while (pending->len > 0) {
        const Instruction *next = g_ptr_array_steal_index(pending, pending->len - 1);
        for (uint32_t i = 0; i < next->operand_count; i++)
            mark(pending, marks, next->operands[i]);
        if (!next->call)
            continue;
        mark(pending, marks, next->call->callee);
        for (uint32_t i = 0; i < next->call->bundles.count; i++)
            for (uint32_t j = 0; j < next->call->bundles.items[i].operands.count; j++)
                mark(pending, marks, next->call->bundles.items[i].operands.items[j]);
    }
}

static bool *feeds(Arena *arena, const Function *function, bool (*is_root)(const Instruction *)) {
    bool *marks = ARENA_ARRAY(arena, bool, function->slot_count + 1);
    for (uint32_t i = 0; i < function->blocks.count; i++)
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
            if (is_root(function->blocks.items[i]->instructions.items[j]))
                mark_inputs(marks, function->blocks.items[i]->instructions.items[j]);
    return marks;
}

static bool is_effect(const Instruction *instruction) {
    return !is_computation(instruction) && !is_precondition(instruction);
}

bool *feeds_preconditions(Arena *arena, const Function *function) {
    return feeds(arena, function, is_precondition);
}

bool *feeds_effects(Arena *arena, const Function *function) {
    return feeds(arena, function, is_effect);
}

static bool is_doomed(const Instruction *instruction, const Instruction *precondition,
                      const bool *is_for_it) {
    return is_computation(instruction)
               ? is_for_it[instruction->result.slot]
               : is_precondition(instruction) && (!precondition || instruction == precondition);
}

// A division that only a precondition needs would go on ruling out a divisor of zero.
void surgery_drop_precondition(Arena *arena, Function *function, const Instruction *precondition) {
    bool *is_for_it = precondition ? ARENA_ARRAY(arena, bool, function->slot_count + 1)
                                   : feeds_preconditions(arena, function);
    bool *is_needed = ARENA_ARRAY(arena, bool, function->slot_count + 1);
    if (precondition)
        mark_inputs(is_for_it, precondition);
    for (uint32_t i = 0; i < function->blocks.count; i++)
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
            if (!is_doomed(edit_instruction(function, i, j), precondition, is_for_it))
                mark_inputs(is_needed, edit_instruction(function, i, j));
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        Block *block = (Block *)function->blocks.items[i];
        uint32_t kept = 0;
        for (uint32_t j = 0; j < block->instructions.count; j++) {
            const Instruction *instruction = block->instructions.items[j];
            if (!is_doomed(instruction, precondition, is_for_it) ||
                (is_computation(instruction) && is_needed[instruction->result.slot]))
                block->instructions.items[kept++] = instruction;
        }
        block->instructions.count = kept;
    }
}

void surgery_graft_preconditions(Arena *arena, Function *function, const Function *donor) {
    Function *copy = edit_copy(arena, donor);
    const bool *is_needed = feeds_preconditions(arena, copy);
    Block *entry = (Block *)function->blocks.items[0], before = *entry;
    memset(&entry->instructions, 0, sizeof entry->instructions);
    for (uint32_t i = 0; i < copy->blocks.items[0]->instructions.count; i++) {
        Instruction *graft = edit_instruction(copy, 0, i);
        if (is_computation(graft) ? !is_needed[graft->result.slot] : !is_precondition(graft))
            continue;
        for (uint32_t j = 0; j < graft->operand_count; j++)
            if (graft->operands[j]->kind == VALUE_ARGUMENT)
                graft->operands[j] = function->parameters[graft->operands[j]->slot];
        graft->result.slot = function->slot_count++;
        graft->parent = entry;
        LIST_PUSH(arena, entry->instructions, graft);
    }
    for (uint32_t i = 0; i < before.instructions.count; i++)
        LIST_PUSH(arena, entry->instructions, before.instructions.items[i]);
}

void surgery_fix_parameter(Arena *arena, Function *function, uint32_t parameter, uint64_t number) {
    Value *constant = ARENA_NEW(arena, Value);
    *constant = (Value){.kind = VALUE_BITS,
                        .type = function->parameters[parameter]->type,
                        .words = arena_copy(arena, &number, sizeof number)};
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++) {
            Instruction *instruction = edit_instruction(function, i, j);
            for (uint32_t k = 0; k < instruction->operand_count; k++)
                if (instruction->operands[k] == function->parameters[parameter])
                    instruction->operands[k] = constant;
        }
    }
}

Function *surgery_useless_twin(Arena *arena, const Function *function) {
    Function *twin = edit_copy(arena, function);
    Block *entry = (Block *)twin->blocks.items[0];
    Instruction *end = edit_instruction(twin, 0, entry->instructions.count - 1);
    Value *poison = ARENA_NEW(arena, Value);
    *poison = (Value){.kind = VALUE_POISON, .type = function->global.value_type->element};
    bool has_result = poison->type->kind != TYPE_VOID;
    *end = (Instruction){.result = end->result,
                         .opcode = has_result ? OP_RET : OP_UNREACHABLE,
                         .operand_count = has_result,
                         .operands = arena_copy(arena, &poison, sizeof(Value *)),
                         .parent = entry,
                         .position = end->position,
                         .text = ""};
    entry->instructions.items[0] = end;
    entry->instructions.count = twin->blocks.count = 1;
    return twin;
}
