// One execution of an instruction or intrinsic, with the values of its operands.
#ifndef ASSAY_SEMANTICS_VALUES_OPERATION_H
#define ASSAY_SEMANTICS_VALUES_OPERATION_H

#include "semantics/encoder.h"

typedef struct {
    Encoder *encoder;
    Terms *terms;
    const Instruction *instruction;
    uint32_t variant; // the opcode, or what an intrinsic's row of the table gives
    uint32_t flags;   // InstructionFlag
    const Type *type; // of the result
    uint32_t count;
    const Type **types;
    Lanes *operands; // not yet renamed apart
} Operation;

enum {
    MOST_LANEWISE_OPERANDS = 4
};

typedef Lanes (*ValueFunction)(const Operation *operation);

// Gets one lane of each operand, renamed apart. It need not pass their poison on: the caller does.
typedef Lane (*LaneFunction)(const Operation *operation, const Lane *in);

Operation operation_on(Encoder *encoder, const Instruction *instruction, Lanes *operands);

// The same on its own operands. Fails the encoder if a type or a constant has no semantics.
Operation operation_of(Encoder *encoder, const Instruction *instruction);

// The operands, renamed apart.
Lanes *operation_read(const Operation *operation);

// `result`, made poison if an operand is.
Lane operation_pass_poison(const Operation *operation, const Lane *in, Lane result);

// Applies `function` to one lane of each operand, and passes their poison on.
Lane operation_on_lane(const Operation *operation, LaneFunction function, const Lane *in);

// Applies `function` to each lane. A scalar operand of a vector operation goes to every lane.
Lanes operation_map(const Operation *operation, LaneFunction function);

#endif
