#include "checker/crossing/draft.h"

#include "ir/llvm/printer.h"

static const Type VOID_TYPE = {.kind = TYPE_VOID};

#define COPY(arena, items, count)                                                                  \
    ((count) ? arena_copy(arena, items, (count) * sizeof *(items)) : NULL)

Draft draft_begin(Arena *arena, const Function *original) {
    Function *function = arena_copy(arena, original, sizeof *original);
    function->blocks.items = NULL;
    function->blocks.count = function->blocks.capacity = 0;
    function->attributes.function = draft_copy_set(arena, original->attributes.function);
    return (Draft){.arena = arena, .function = function};
}

static void finish_instruction(Draft *draft, Instruction *instruction) {
    instruction->result.slot = draft->function->slot_count++;
    // Copies of one instruction must not pass for each other.
    instruction->position.column = instruction->result.slot + 1;
    if (instruction->text)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    llvm_print_instruction(text, instruction);
    instruction->text = arena_strndup(draft->arena, text->str, text->len);
    instruction->text_length = (uint32_t)text->len;
}

const Function *draft_finish(Draft *draft) {
    Function *function = draft->function;
    Block *entry = (Block *)function->blocks.items[0];
    Block rest = *entry;
    entry->instructions.items = NULL;
    entry->instructions.count = entry->instructions.capacity = 0;
    draft->block = entry;
    for (uint32_t i = 0; i < draft->opening.count; i++)
        draft_add(draft, (Instruction *)draft->opening.items[i]);
    for (uint32_t i = 0; i < rest.instructions.count; i++)
        draft_add(draft, (Instruction *)rest.instructions.items[i]);

    function->slot_count = function->parameter_count;
    InstructionList all = instructions_of(draft->arena, function);
    for (uint32_t i = 0; i < all.count; i++)
        finish_instruction(draft, (Instruction *)all.items[i]);
    return function;
}

AttributeSet draft_copy_set(Arena *arena, AttributeSet set) {
    return (AttributeSet){COPY(arena, set.items, set.count), set.count, set.count};
}

static const Call *copy_call(Arena *arena, const Call *original, uint32_t count) {
    Call *call = arena_copy(arena, original, sizeof *original);
    call->attributes = (Attributes){draft_copy_set(arena, original->attributes.function),
                                    draft_copy_set(arena, original->attributes.result),
                                    ARENA_ARRAY(arena, AttributeSet, count)};
    for (uint32_t i = 0; i < count; i++)
        call->attributes.parameters[i] = draft_copy_set(arena, original->attributes.parameters[i]);
    call->bundles.items = COPY(arena, original->bundles.items, original->bundles.count);
    for (uint32_t i = 0; i < call->bundles.count; i++) {
        Bundle *bundle = &call->bundles.items[i];
        bundle->operands.items = COPY(arena, bundle->operands.items, bundle->operands.count);
    }
    return call;
}

Instruction *draft_copy(const Draft *draft, const Instruction *original) {
    Arena *arena = draft->arena;
    Instruction *copy = arena_copy(arena, original, sizeof *original);
    copy->result.instruction = copy;
    copy->operands = COPY(arena, original->operands, original->operand_count);
    copy->blocks = COPY(arena, original->blocks, original->block_count);
    copy->attachments.items = COPY(arena, original->attachments.items, original->attachments.count);
    copy->attachments.capacity = copy->attachments.count;
    copy->debug_records = (MetadataList){0};
    if (original->call)
        copy->call = copy_call(arena, original->call, original->operand_count);
    return copy;
}

Block *draft_new_block(const Draft *draft, const char *name) {
    Block block = {.name = name, .position = draft->position};
    return arena_copy(draft->arena, &block, sizeof block);
}

void draft_enter(Draft *draft, Block *block) {
    block->index = draft->function->blocks.count;
    LIST_PUSH(draft->arena, draft->function->blocks, block);
    draft->block = block;
}

void draft_add(Draft *draft, Instruction *instruction) {
    instruction->parent = draft->block;
    LIST_PUSH(draft->arena, draft->block->instructions, instruction);
}

Instruction *draft_new(const Draft *draft, Opcode opcode, const Type *type, const char *name) {
    Instruction *instruction = ARENA_NEW(draft->arena, Instruction);
    instruction->result = (Value){VALUE_INSTRUCTION, .type = type ? type : &VOID_TYPE, name,
                                  .instruction = instruction};
    instruction->opcode = opcode;
    instruction->position = draft->position;
    return instruction;
}

void draft_add_branch(Draft *draft, const Block *destination) {
    Instruction *branch = draft_new(draft, OP_BR, NULL, NULL);
    branch->blocks = COPY(draft->arena, &destination, 1);
    branch->block_count = 1;
    draft_add(draft, branch);
}

void draft_add_source(const Draft *draft, Instruction *phi, const Value *value,
                      const Block *block) {
    uint32_t count = phi->operand_count, values = count, blocks = count;
    phi->operands = arena_reserve(draft->arena, phi->operands, count, &values, sizeof value);
    phi->blocks = arena_reserve(draft->arena, phi->blocks, count, &blocks, sizeof block);
    phi->operands[phi->operand_count++] = value;
    phi->blocks[phi->block_count++] = block;
}

static const Value *declare(const Draft *draft, const char *name, const Type *type) {
    static const Type POINTER_TYPE = {.kind = TYPE_POINTER};
    Function *function = ARENA_NEW(draft->arena, Function);
    function->global = (Global){
        .address = {VALUE_GLOBAL, .type = &POINTER_TYPE, name, .global = &function->global},
        .kind = GLOBAL_FUNCTION,
        .value_type = type,
        .function = function};
    function->module = draft->function->module;
    function->parameter_count = (uint32_t)type->count;
    function->attributes.parameters = ARENA_ARRAY(draft->arena, AttributeSet, type->count);
    return &function->global.address;
}

Instruction *draft_add_intrinsic(Draft *draft, const char *name, const Type *result,
                                 const Value *const *operands) {
    Arena *arena = draft->arena;
    Instruction *instruction = draft_new(draft, OP_CALL, result, NULL);
    uint32_t count = 0;
    while (operands[count])
        count++;
    Type *type = ARENA_NEW(arena, Type);
    *type = (Type){TYPE_FUNCTION, .count = count, .element = instruction->result.type,
                   .fields = ARENA_ARRAY(arena, const Type *, count)};
    for (uint32_t i = 0; i < count; i++)
        type->fields[i] = operands[i]->type;
    Call *call = ARENA_NEW(arena, Call);
    call->callee = declare(draft, name, type);
    call->attributes.parameters = ARENA_ARRAY(arena, AttributeSet, count);
    instruction->operands = COPY(arena, (const Value **)operands, count);
    instruction->operand_count = count;
    instruction->subject_type = type;
    instruction->call = call;
    draft_add(draft, instruction);
    return instruction;
}

const Value *draft_integer(const Draft *draft, uint32_t bits, uint64_t number) {
    Type type = {TYPE_INTEGER, .bits = bits};
    Value value = {VALUE_BITS, .type = COPY(draft->arena, &type, 1),
                   .words = COPY(draft->arena, &number, 1)};
    return COPY(draft->arena, &value, 1);
}
