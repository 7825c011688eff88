// Reads MLIR's generic form, as releases 16 to 22 print it.
#ifndef ASSAY_IR_MLIR_READER_H
#define ASSAY_IR_MLIR_READER_H

#include "ir/diagnostic.h"
#include "ir/mlir/syntax.h"

typedef enum {
    MLIR_FORM_NONE,
    MLIR_FORM_GENERIC,
    MLIR_FORM_CUSTOM, // only mlir-opt can read it
} MlirForm;

// Judges by how the text begins.
MlirForm mlir_form_of(const char *text, size_t size);

// Reads the text of `home`, into its arena. Null, with `error` set, on a syntax error.
const MlirFile *mlir_read(const Module *home, Diagnostic *error);

#endif
