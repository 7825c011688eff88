// The entry points of a module of SPIR-V, as functions of the core IR.
#ifndef ASSAY_SEMANTICS_SPIRV_ENTRIES_H
#define ASSAY_SEMANTICS_SPIRV_ENTRIES_H

#include "semantics/spirv/translator.h"

// False, with the writer's error set, if an instruction is malformed.
bool entries_translate(Shader *shader);

#endif
