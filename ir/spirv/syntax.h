// SPIR-V as data: instructions with their operands, decorations and names.
#ifndef ASSAY_IR_SPIRV_SYNTAX_H
#define ASSAY_IR_SPIRV_SYNTAX_H

#include "ir/module.h"

#include <spirv/unified1/spirv.h>

typedef struct SpirvInstruction SpirvInstruction;
typedef LIST(const SpirvInstruction *) SpirvInstructions;

struct SpirvInstruction {
    SpvOp opcode;
    const char *spelling; // of the opcode
    uint32_t index;       // in its file
    uint32_t type, id;    // zero if it has none
    uint32_t count;       // of the words after those
    const uint32_t *words;
    const bool *is_id; // for each of those words

    const char *name;              // of its result in the text, without the sigil
    SpirvInstructions annotations; // the names and decorations of it and of its members
    const SpirvInstruction *line;  // the OpLine in force
    bool is_code;                  // in a function
    bool is_used_by_code;
    Position position;
    const char *text; // not terminated
    size_t text_length;
};

typedef struct {
    LIST(SpirvInstruction *) instructions;
    SpirvInstruction **by_id;
    uint32_t bound;
    const uint32_t *words; // the whole binary
    size_t count;
} SpirvFile;

// The string that begins at that word. It is empty if there is none.
const char *spirv_string(Arena *arena, const SpirvInstruction *instruction, uint32_t word);

#endif
