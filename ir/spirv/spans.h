// Finds the instructions in assembly, of which SPIRV-Tools keeps no positions.
#ifndef ASSAY_IR_SPIRV_SPANS_H
#define ASSAY_IR_SPIRV_SPANS_H

#include "ir/spirv/syntax.h"

// Gives each instruction its position, text and name. False if the text has more or fewer.
bool spans_assign(const Module *home, const SpirvFile *file);

// The assembler does not count the lines within a string.
Position spans_position_at(const Module *home, size_t offset);

#endif
