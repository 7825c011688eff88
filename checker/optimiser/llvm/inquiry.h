// Asks opt about pipelines, by running it on a tiny module. Call these in a worker, and free what
// they return.
#ifndef ASSAY_CHECKER_OPTIMISER_LLVM_INQUIRY_H
#define ASSAY_CHECKER_OPTIMISER_LLVM_INQUIRY_H

#include "checker/optimiser/optimiser.h"

// The pipeline with the passes written out that `default<O2>` and the like stand for.
char *inquiry_expand(const Optimiser *optimiser, const char *pipeline);

// A spelling of `pipeline` that opt accepts. The first pass sets the level of a pipeline, so one
// that has lost passes may need an adaptor. That of another optimiser stays as it is.
char *inquiry_nest(const Optimiser *optimiser, const char *pipeline);

// Whether opt calls the last pass of `pipeline` by this name when it runs it.
bool inquiry_announces(const Optimiser *optimiser, const char *pipeline, const char *name);

#endif
