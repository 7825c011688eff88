// mlir-opt's pipelines. The user may give flags, names with commas, or the full text.
#ifndef ASSAY_CHECKER_OPTIMISER_MLIR_PIPELINE_H
#define ASSAY_CHECKER_OPTIMISER_MLIR_PIPELINE_H

#include "checker/optimiser/optimiser.h"

// These are the driver's `add_passes` and `expand`.
void mlir_add_passes(GStrvBuilder *words, const Optimiser *optimiser, const char *passes);
char *mlir_expand(const Optimiser *optimiser, const char *pipeline);

#endif
