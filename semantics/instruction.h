// The meaning of each instruction that does not change the flow of control.
#ifndef ASSAY_SEMANTICS_INSTRUCTION_H
#define ASSAY_SEMANTICS_INSTRUCTION_H

#include "semantics/values/operation.h"

// The result of an instruction or constant expression. It is empty if the encoder has failed.
Lanes instruction_evaluate(Encoder *encoder, const Instruction *instruction);

// Evaluates it and defines its result.
void instruction_execute(Encoder *encoder, const Instruction *instruction);

// The same on given operands, for an opcode that has semantics.
Lanes instruction_apply(const Operation *operation);

#endif
