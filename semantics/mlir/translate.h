// MLIR's operations, spelled out in the core IR. No lowering of MLIR's own takes part.
#ifndef ASSAY_SEMANTICS_MLIR_TRANSLATE_H
#define ASSAY_SEMANTICS_MLIR_TRANSLATE_H

#include "ir/diagnostic.h"

// Null, with `error` set, if the text is malformed. A function with an operation that has no
// meaning here becomes one that is unsupported. Positions and spellings are those of `text`.
Module *mlir_translate(const char *path, const char *text, size_t size, unsigned index_bits,
                       Diagnostic *error);

#endif
