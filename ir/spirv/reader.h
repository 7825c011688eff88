// Reads and validates SPIR-V, binary or assembly, through SPIRV-Tools.
#ifndef ASSAY_IR_SPIRV_READER_H
#define ASSAY_IR_SPIRV_READER_H

#include "ir/diagnostic.h"
#include "ir/spirv/syntax.h"

// Reads into the arena of `home`, whose text becomes the assembly: for a binary, what spirv-dis
// prints. Null, with `error` set, if the module is not valid.
const SpirvFile *spirv_read(Module *home, const char *bytes, size_t size, Diagnostic *error);

#endif
