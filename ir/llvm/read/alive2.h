// The form in which Alive2 prints functions. It is read only in a text that has a `=>`.
#ifndef ASSAY_IR_LLVM_READ_ALIVE2_H
#define ASSAY_IR_LLVM_READ_ALIVE2_H

#include "ir/llvm/read/parser.h"

// Reads an operation in Alive2's form or in LLVM's.
void parse_pasted_operation(Parser *p, Instruction *instruction);

// False, with nothing taken, unless an intrinsic that is printed as an instruction is at hand.
bool parse_alive2_intrinsic(Parser *p, Instruction *instruction);

// Alive2 prints the attributes of a result among those of the function.
void separate_result_attributes(Parser *p, Attributes *attributes);

// Whether a member of a constant is at hand that has no type before it.
bool at_untyped_member(const Parser *p);

// Some versions repeat a parameter's attributes at each use of it.
void skip_repeated_attributes(Parser *p);

#endif
