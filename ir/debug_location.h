// The place in a program's source that an instruction came from, held as LLVM's `!dbg` is.
#ifndef ASSAY_IR_DEBUG_LOCATION_H
#define ASSAY_IR_DEBUG_LOCATION_H

#include "ir/module.h"

// `file` is a quoted string with LLVM's escapes.
void debug_location_attach(Arena *arena, Instruction *instruction, const char *file,
                           Position position);

#endif
