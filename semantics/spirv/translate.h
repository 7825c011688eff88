// SPIR-V's instructions, spelled out in the core IR for one invocation of each entry point.
#ifndef ASSAY_SEMANTICS_SPIRV_TRANSLATE_H
#define ASSAY_SEMANTICS_SPIRV_TRANSLATE_H

#include "ir/diagnostic.h"

// Null, with `error` set, if the module is not valid. An entry point with an instruction that has
// no meaning here becomes one that is unsupported. Positions and spellings are the assembly's.
Module *spirv_translate(const char *path, const char *bytes, size_t size, Diagnostic *error);

#endif
