// The stage and the execution modes of an entry point, which no pass may change.
#ifndef ASSAY_SEMANTICS_SPIRV_MODES_H
#define ASSAY_SEMANTICS_SPIRV_MODES_H

#include "semantics/spirv/translator.h"

// In an order of their own. Refuses those that have no meaning here.
const char *modes_of_entry(Shader *shader);

#endif
