// spirv-opt's pipelines. The user may give flags, or names with commas.
#ifndef ASSAY_CHECKER_OPTIMISER_SPIRV_PIPELINE_H
#define ASSAY_CHECKER_OPTIMISER_SPIRV_PIPELINE_H

#include "checker/optimiser/optimiser.h"

// These are the driver's `add_passes` and `expand`.
void spirv_add_passes(GStrvBuilder *words, const Optimiser *optimiser, const char *passes);
char *spirv_expand(const Optimiser *optimiser, const char *pipeline);

#endif
