// Copies of a function that may be changed, for trying a repair.
#ifndef ASSAY_CHECKER_EXPLAIN_EDIT_H
#define ASSAY_CHECKER_EXPLAIN_EDIT_H

#include "ir/module.h"

// The copy has blocks, instructions and parameter attributes of its own, and shares the rest.
Function *edit_copy(Arena *arena, const Function *function);

Instruction *edit_instruction(Function *copy, uint32_t block, uint32_t index);

void edit_drop_attachment(Arena *arena, Instruction *instruction, const char *name);
void edit_drop_result_attribute(Arena *arena, Instruction *call, AttributeKind kind);
void edit_add_noundef(Arena *arena, Function *copy, uint32_t parameter);

// Makes every use of the argument or result take a frozen copy. Not for a terminator's result.
void edit_freeze(Arena *arena, Function *copy, const Value *value);

#endif
