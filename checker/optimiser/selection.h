// Takes passes out of a pipeline's text. Passes count from 0 in the order of the text; adaptors
// such as `function(...)` are not passes.
#ifndef ASSAY_CHECKER_OPTIMISER_SELECTION_H
#define ASSAY_CHECKER_OPTIMISER_SELECTION_H

#include <glib.h>
#include <stdbool.h>

// The caller frees what these return.

// Each with its parameters.
char **selection_passes(const char *pipeline);

// The pipeline with pass i replaced by `passes[i]`. An empty string drops the pass, and any adaptor
// that this leaves empty.
char *selection_replace(const char *pipeline, const char *const *passes);

// The pipeline with only the passes for which `kept` is true.
char *selection_keep(const char *pipeline, const bool *kept);

// Clears as many of the first `count` of `kept` as it can while `suffices` stays true.
void selection_minimise(bool *kept, unsigned count, bool (*suffices)(const bool *, void *),
                        void *data);

#endif
