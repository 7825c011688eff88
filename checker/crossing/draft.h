// A function that is being put together from copies and new instructions.
#ifndef ASSAY_CHECKER_CROSSING_DRAFT_H
#define ASSAY_CHECKER_CROSSING_DRAFT_H

#include "checker/crossing/usage.h"

typedef struct {
    Arena *arena;
    Function *function;
    Block *block;            // where instructions go
    Position position;       // of the new ones
    InstructionList opening; // for the start of the entry
} Draft;

// The header of `original`, with no body yet.
Draft draft_begin(Arena *arena, const Function *original);
const Function *draft_finish(Draft *draft);

// A copy whose operands, blocks and attachments, and its call's attributes, may be changed.
Instruction *draft_copy(const Draft *draft, const Instruction *original);
AttributeSet draft_copy_set(Arena *arena, AttributeSet set);

Block *draft_new_block(const Draft *draft, const char *name);
void draft_enter(Draft *draft, Block *block);
void draft_add(Draft *draft, Instruction *instruction);

// A null `type` is void.
Instruction *draft_new(const Draft *draft, Opcode opcode, const Type *type, const char *name);
void draft_add_branch(Draft *draft, const Block *destination);
void draft_add_source(const Draft *draft, Instruction *phi, const Value *value, const Block *block);

// The operands end with a null.
Instruction *draft_add_intrinsic(Draft *draft, const char *name, const Type *result,
                                 const Value *const *operands);

const Value *draft_integer(const Draft *draft, uint32_t bits, uint64_t number);

static inline Attributes *draft_attributes(Instruction *copy) {
    return &((Call *)copy->call)->attributes;
}

#endif
