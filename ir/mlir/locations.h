// MLIR's locations. A text that mlir-opt printed may end with its original, in comments; its
// locations then point there, and a module that is read from it has the original's lines.
#ifndef ASSAY_IR_MLIR_LOCATIONS_H
#define ASSAY_IR_MLIR_LOCATIONS_H

#include "ir/mlir/syntax.h"

#include <glib.h>

#define MLIR_STRING_PATTERN "\"(?:[^\"\\\\\\n]|\\\\.)*+\""

// Zero is unknown.
typedef struct {
    const char *file; // with its quotes and escapes
    Position position;
} MlirLocation;

// The place that the text of a location names. Of a fused one it is the last, since an operation
// comes after those that it takes in. `text` may be null.
MlirLocation mlir_location_in(Arena *arena, const char *text);

void mlir_append_original(GString *printed, const char *original);

// How much of a text comes before its original.
size_t mlir_printed_size(const char *text, size_t size);

// Gives each instruction of `module`, a translation of `file`, its location. `rest` is what follows
// the printed text.
void mlir_follow_locations(Module *module, const MlirFile *file, const char *rest);

#endif
