// Turns the flags by which mlir-opt and older releases of opt name passes, such as -instcombine,
// into a pipeline.
#ifndef ASSAY_CHECKER_LIT_CATALOGUE_H
#define ASSAY_CHECKER_LIT_CATALOGUE_H

#include "checker/optimiser/optimiser.h"

// Begins as zero but for `optimiser`, which is asked for its passes when they are first needed.
typedef struct {
    const Optimiser *optimiser;
    GHashTable *passes;
} Catalogue;

// Whether a flag, without its dashes, names a pass, an analysis or a level such as O2.
bool catalogue_has(Catalogue *catalogue, const char *flag);

// The pipeline for such flags, for the caller to free. Null if they name only analyses.
char *catalogue_pipeline(Catalogue *catalogue, const GPtrArray *flags);

void catalogue_clear(Catalogue *catalogue);

#endif
