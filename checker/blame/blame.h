// Lays a failure of a whole pipeline on one pass. Call these in a worker.
#ifndef ASSAY_CHECKER_BLAME_BLAME_H
#define ASSAY_CHECKER_BLAME_BLAME_H

#include "checker/blame/rerun.h"

// Whether the optimiser can be stopped halfway.
bool blame_is_possible(const Optimiser *optimiser);

// For `failure`, a record of `input`, which the optimiser prints as `source`. It borrows from all.
Inquest blame_inquest(const Trial *trial, const Input *input, GBytes *source,
                      const json_t *failure);

// The first faulty pass, and how to run it alone.
Culprit blame_find(const Inquest *inquest, Rerun *rerun);

// The record's `blame` field, or null. See docs/commands.md.
json_t *blame_describe(const Inquest *inquest);

#endif
