// Ties what mlir-opt prints to the user's file: its path, its names and its lines.
#ifndef ASSAY_CHECKER_OPTIMISER_MLIR_TIES_H
#define ASSAY_CHECKER_OPTIMISER_MLIR_TIES_H

#include "checker/input.h"

// These are the driver's `take`, `keeps_lines` and `detach`.
GBytes *mlir_tie(const Input *input, GBytes *output, bool is_source);
bool mlir_keeps_lines(const Input *input);
GBytes *mlir_detach(GBytes *text);

#endif
