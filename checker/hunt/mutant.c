#include "checker/hunt/mutant.h"

#include <string.h>

enum {
    MOST_INSTRUCTIONS = 200,
    MOST_LANES = 64
};

static bool names_own_label(const Instruction *instruction) {
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        if (instruction->operands[i]->kind == VALUE_OTHER &&
            value_as_other(instruction->operands[i])->block)
            return true;
    return false;
}

bool mutant_can_copy(const Function *original) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < original->blocks.count; i++) {
        const Block *block = original->blocks.items[i];
        count += block->instructions.count;
        for (uint32_t j = 0; j < block->instructions.count; j++) {
            const Instruction *instruction = block->instructions.items[j];
            if (instruction->opcode == OP_UNKNOWN || instruction->unknown ||
                names_own_label(instruction))
                return false;
        }
    }
    return count > 0 && count <= MOST_INSTRUCTIONS;
}

// Room for one more at the end, and a copy of the others.
static void *grown(Arena *arena, const void *items, uint64_t count, size_t item_size) {
    void *copy = arena_alloc(arena, (count + 1) * item_size);
    return count ? memcpy(copy, items, count * item_size) : copy;
}

// External, so that no pass deletes it.
static void make_header(const Mutant *mutant, const char *name) {
    Arena *arena = mutant->draft.arena;
    Function *function = mutant->draft.function;
    const Global original = function->global;
    function->global = (Global){
        .address = {VALUE_GLOBAL, .type = original.address.type, name, .global = &function->global},
        .kind = GLOBAL_FUNCTION,
        .value_type = original.value_type,
        .function = function};
    function->use_list_orders = (TextList){0};
    uint32_t count = function->parameter_count;
    function->parameters = grown(arena, function->parameters, count, sizeof(Value *));
    function->attributes.parameters =
        grown(arena, function->attributes.parameters, count, sizeof(AttributeSet));
    for (uint32_t i = 0; i < count; i++)
        function->parameters[i] = arena_copy(arena, function->parameters[i], sizeof(Value));
}

static void remap(GHashTable *copies, const void **items, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const void *copy = g_hash_table_lookup(copies, items[i]);
        items[i] = copy ? copy : items[i];
    }
}

Mutant mutant_new(Arena *arena, const Function *original, const char *name, GRand *random,
                  unsigned release) {
    Mutant mutant = {draft_begin(arena, original), random, .release = release};
    Draft *draft = &mutant.draft;
    make_header(&mutant, name);
    g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
    for (uint32_t i = 0; i < original->parameter_count; i++)
        g_hash_table_insert(copies, (void *)original->parameters[i],
                            (void *)draft->function->parameters[i]);
    for (uint32_t i = 0; i < original->blocks.count; i++) {
        const Block *block = original->blocks.items[i];
        draft_enter(draft, draft_new_block(draft, block->name));
        g_hash_table_insert(copies, (void *)block, draft->block);
        for (uint32_t j = 0; j < block->instructions.count; j++) {
            Instruction *copy = draft_copy(draft, block->instructions.items[j]);
            draft_add(draft, copy);
            g_hash_table_insert(copies, (void *)&block->instructions.items[j]->result,
                                &copy->result);
        }
    }
    InstructionList all = instructions_of(arena, draft->function);
    for (uint32_t i = 0; i < all.count; i++) {
        remap(copies, (const void **)all.items[i]->operands, all.items[i]->operand_count);
        remap(copies, (const void **)all.items[i]->blocks, all.items[i]->block_count);
    }
    return mutant;
}

Instruction *mutant_any_instruction(const Mutant *mutant) {
    InstructionList all = instructions_of(mutant->draft.arena, mutant->draft.function);
    return (Instruction *)all.items[mutant_below(mutant, all.count)];
}

static const char *new_name(Mutant *mutant) {
    return arena_printf(mutant->draft.arena, "new.%u", mutant->names++);
}

const Value *mutant_add_parameter(Mutant *mutant, const Type *type) {
    Arena *arena = mutant->draft.arena;
    Function *function = mutant->draft.function;
    uint32_t count = function->parameter_count++;
    function->parameters = grown(arena, function->parameters, count, sizeof(Value *));
    function->attributes.parameters =
        grown(arena, function->attributes.parameters, count, sizeof(AttributeSet));
    Value parameter = {VALUE_ARGUMENT, .type = type, .name = new_name(mutant)};
    return function->parameters[count] = arena_copy(arena, &parameter, sizeof parameter);
}

Instruction *mutant_insert(Mutant *mutant, const Instruction *before, Opcode opcode,
                           const Type *type, const Value *const *operands) {
    Draft *draft = &mutant->draft;
    Instruction *instruction = draft_new(draft, opcode, type, type ? new_name(mutant) : NULL);
    while (operands[instruction->operand_count])
        instruction->operand_count++;
    instruction->operands =
        grown(draft->arena, operands, instruction->operand_count, sizeof(Value *));
    draft->block = (Block *)before->parent;
    draft_add(draft, instruction);
    const Instruction **slot = &draft->block->instructions.items[draft->block->instructions.count];
    do {
        slot--;
        slot[0] = slot[-1];
    } while (*slot != before);
    slot[-1] = instruction;
    return instruction;
}

void mutant_redirect(Mutant *mutant, Instruction *call, const char *name) {
    Arena *arena = mutant->draft.arena;
    Draft aside = mutant->draft;
    aside.block = draft_new_block(&aside, "");
    const Instruction *fresh =
        draft_add_intrinsic(&aside, name, call->result.type,
                            grown(arena, call->operands, call->operand_count, sizeof(Value *)));
    call->call = fresh->call;
    call->subject_type = fresh->subject_type;
    const Function *declaration = fresh->call->callee->global->function;
    Function *editable = (Function *)declaration;
    editable->parameters = ARENA_ARRAY(arena, const Value *, call->operand_count);
    for (uint32_t i = 0; i < call->operand_count; i++)
        editable->parameters[i] = arena_copy(
            arena, &(Value){VALUE_ARGUMENT, .type = call->operands[i]->type}, sizeof(Value));
    LIST_PUSH(arena, mutant->declarations, declaration);
}

const char *callee_name(const Instruction *instruction) {
    const Value *callee = instruction->call ? instruction->call->callee : NULL;
    return callee && callee->kind == VALUE_GLOBAL ? callee->name : NULL;
}

const char *mutant_type_suffix(const Mutant *mutant, const Type *type) {
    const Type *lane = type_scalar(type);
    if (lane->kind != TYPE_INTEGER && lane->kind != TYPE_FLOAT)
        return NULL;
    const char *kind = lane->kind == TYPE_INTEGER         ? "i"
                       : lane->float_kind == FLOAT_BFLOAT ? "bf"
                                                          : "f";
    return lane == type ? arena_printf(mutant->draft.arena, "%s%u", kind, lane->bits)
                        : arena_printf(mutant->draft.arena, "%sv%u%s%u", type->scalable ? "nx" : "",
                                       (unsigned)type->count, kind, lane->bits);
}

const Type *mutant_keep_type(const Mutant *mutant, Type type) {
    return arena_copy(mutant->draft.arena, &type, sizeof type);
}

bool type_is_mutable(const Type *type) {
    const Type *lane = type_scalar(type);
    return (lane == type || (!type->scalable && type->count <= MOST_LANES)) &&
           (lane->kind == TYPE_INTEGER || (lane->kind == TYPE_FLOAT && lane->bits <= 64));
}
