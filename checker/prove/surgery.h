// Finds, moves and removes preconditions. A function that is changed comes from edit_copy.
#ifndef ASSAY_CHECKER_PROVE_SURGERY_H
#define ASSAY_CHECKER_PROVE_SURGERY_H

#include "ir/module.h"

bool is_precondition(const Instruction *instruction);
bool has_preconditions(const Function *function);

// Whether it only computes a value, which it could do anywhere that its operands are known.
bool is_computation(const Instruction *instruction);

// Whether it is one block of computations and preconditions.
bool is_straight(const Function *function);

// By slot, the values that the preconditions depend on; and those that anything else does.
bool *feeds_preconditions(Arena *arena, const Function *function);
bool *feeds_effects(Arena *arena, const Function *function);

// Removes that precondition, or all for null, and what was computed only for its sake.
void surgery_drop_precondition(Arena *arena, Function *function, const Instruction *precondition);

// Puts the donor's preconditions first. It is straight, with the same module and parameters.
void surgery_graft_preconditions(Arena *arena, Function *function, const Function *donor);

// Makes an integer parameter of up to 64 bits this number wherever it is an operand.
void surgery_fix_parameter(Arena *arena, Function *function, uint32_t parameter, uint64_t number);

// A function of the same signature that refines only a source that gives nothing of use: it returns
// poison, or has undefined behaviour if there is no result.
Function *surgery_useless_twin(Arena *arena, const Function *function);

#endif
