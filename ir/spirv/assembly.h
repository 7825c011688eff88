// Between the two forms of SPIR-V, as the reader sees them. The caller unrefs the results.
#ifndef ASSAY_IR_SPIRV_ASSEMBLY_H
#define ASSAY_IR_SPIRV_ASSEMBLY_H

#include <glib.h>

// Null, with `error` for the caller to free, unless the module is valid.
GBytes *spirv_assemble(const char *path, GBytes *text, char **error);

// The module need not be valid. Null if it cannot be parsed.
GBytes *spirv_disassemble(GBytes *binary);

#endif
