// The functions of a file of MLIR, as lines of the core IR.
#ifndef ASSAY_SEMANTICS_MLIR_FUNCTIONS_H
#define ASSAY_SEMANTICS_MLIR_FUNCTIONS_H

#include "semantics/mlir/translator.h"

// False, with the writer's error set, if an operation is malformed.
bool functions_translate(Writer *writer, const MlirFile *file, unsigned index_bits);

#endif
