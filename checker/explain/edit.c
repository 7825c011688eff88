#include "checker/explain/edit.h"

#include <string.h>

static void *duplicate(Arena *arena, const void *items, size_t count, size_t size) {
    return count ? arena_copy(arena, items, count * size) : NULL;
}

static Block *own_block(Function *copy, uint32_t index) {
    return (Block *)copy->blocks.items[index];
}

Instruction *edit_instruction(Function *copy, uint32_t block, uint32_t index) {
    return (Instruction *)copy->blocks.items[block]->instructions.items[index];
}

static Call *own_call(Arena *arena, Instruction *instruction) {
    Call *call = arena_copy(arena, instruction->call, sizeof(Call));
    instruction->call = call;
    return call;
}

static void replace(const Value **use, const Value *const *by_slot) {
    bool is_local = (*use)->kind == VALUE_ARGUMENT || (*use)->kind == VALUE_INSTRUCTION;
    if (is_local && by_slot[(*use)->slot])
        *use = by_slot[(*use)->slot];
}

static void replace_in_call(Arena *arena, Call *call, const Value *const *by_slot) {
    replace(&call->callee, by_slot);
    call->bundles.items =
        duplicate(arena, call->bundles.items, call->bundles.count, sizeof(Bundle));
    for (uint32_t i = 0; i < call->bundles.count; i++) {
        Bundle *bundle = &call->bundles.items[i];
        bundle->operands.items =
            duplicate(arena, bundle->operands.items, bundle->operands.count, sizeof(Value *));
        for (uint32_t j = 0; j < bundle->operands.count; j++)
            replace(&bundle->operands.items[j], by_slot);
    }
}

// A null entry leaves that value's uses alone.
static void replace_uses(Arena *arena, Function *copy, const Value *const *by_slot) {
    for (uint32_t i = 0; i < copy->blocks.count; i++) {
        for (uint32_t j = 0; j < copy->blocks.items[i]->instructions.count; j++) {
            Instruction *instruction = edit_instruction(copy, i, j);
            for (uint32_t k = 0; k < instruction->operand_count; k++)
                replace(&instruction->operands[k], by_slot);
            if (instruction->call)
                replace_in_call(arena, own_call(arena, instruction), by_slot);
        }
    }
}

static Instruction *copy_instruction(Arena *arena, Function *copy, const Instruction *original) {
    Instruction *own = arena_copy(arena, original, sizeof *original);
    own->result.instruction = own;
    own->parent = copy->blocks.items[original->parent->index];
    own->operands = duplicate(arena, own->operands, own->operand_count, sizeof(Value *));
    own->blocks = duplicate(arena, own->blocks, own->block_count, sizeof(Block *));
    for (uint32_t i = 0; i < own->block_count; i++)
        own->blocks[i] = copy->blocks.items[own->blocks[i]->index];
    return own;
}

Function *edit_copy(Arena *arena, const Function *function) {
    Function *copy = arena_copy(arena, function, sizeof *function);
    const Value **by_slot = ARENA_ARRAY(arena, const Value *, function->slot_count);
    copy->attributes.parameters = duplicate(arena, function->attributes.parameters,
                                            function->parameter_count, sizeof(AttributeSet));
    copy->blocks.items = ARENA_ARRAY(arena, const Block *, function->blocks.count);
    for (uint32_t i = 0; i < function->blocks.count; i++)
        copy->blocks.items[i] = arena_copy(arena, function->blocks.items[i], sizeof(Block));
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        Block *block = own_block(copy, i);
        memset(&block->instructions, 0, sizeof block->instructions);
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++) {
            Instruction *own =
                copy_instruction(arena, copy, function->blocks.items[i]->instructions.items[j]);
            LIST_PUSH(arena, block->instructions, own);
            if (own->result.type->kind != TYPE_VOID)
                by_slot[own->result.slot] = &own->result;
        }
    }
    replace_uses(arena, copy, by_slot);
    return copy;
}

void edit_drop_attachment(Arena *arena, Instruction *instruction, const char *name) {
    Attachments kept = {0};
    for (uint32_t i = 0; i < instruction->attachments.count; i++)
        if (strcmp(instruction->attachments.items[i].name, name) != 0)
            LIST_PUSH(arena, kept, instruction->attachments.items[i]);
    instruction->attachments = kept;
}

static AttributeSet without(Arena *arena, AttributeSet set, AttributeKind kind) {
    AttributeSet kept = {0};
    for (uint32_t i = 0; i < set.count; i++)
        if (set.items[i]->kind != kind)
            LIST_PUSH(arena, kept, set.items[i]);
    return kept;
}

void edit_drop_result_attribute(Arena *arena, Instruction *call, AttributeKind kind) {
    Attributes *attributes = &own_call(arena, call)->attributes;
    attributes->result = without(arena, attributes->result, kind);
}

void edit_add_noundef(Arena *arena, Function *copy, uint32_t parameter) {
    static const Attribute NOUNDEF = {.kind = ATTR_NOUNDEF, .spelling = "noundef"};
    AttributeSet *set = &copy->attributes.parameters[parameter];
    *set = without(arena, *set, ATTR_NOUNDEF);
    LIST_PUSH(arena, *set, &NOUNDEF);
}

void edit_freeze(Arena *arena, Function *copy, const Value *value) {
    const Instruction *definition = value->kind == VALUE_INSTRUCTION ? value->instruction : NULL;
    Block *block = own_block(copy, definition ? definition->parent->index : 0);
    uint32_t at = 0;
    while (definition && block->instructions.items[at++] != definition)
        continue;
    while (block->instructions.items[at]->opcode == OP_PHI)
        at++;
    Instruction *freeze = ARENA_NEW(arena, Instruction);
    *freeze = (Instruction){
        .result = {VALUE_INSTRUCTION, copy->slot_count++, value->type, "frozen", {freeze}},
        .opcode = OP_FREEZE,
        .operand_count = 1,
        .operands = arena_copy(arena, &value, sizeof(Value *)),
        .parent = block,
        .position = block->instructions.items[at]->position,
        .text = ""};
    const Value **by_slot = ARENA_ARRAY(arena, const Value *, copy->slot_count);
    by_slot[value->slot] = &freeze->result;
    replace_uses(arena, copy, by_slot);
    LIST_PUSH(arena, block->instructions, freeze);
    memmove(&block->instructions.items[at + 1], &block->instructions.items[at],
            (block->instructions.count - 1 - at) * sizeof(Instruction *));
    block->instructions.items[at] = freeze;
}
