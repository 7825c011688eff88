// The work on one pair, in its worker: the verdict, and then what makes a refutation easier to
// read.
#ifndef ASSAY_CHECKER_DECISION_H
#define ASSAY_CHECKER_DECISION_H

#include "checker/jobs/worker.h"
#include "checker/pairs/pairing.h"
#include "checker/refine/refine.h"

#include <jansson.h>

typedef struct {
    bool polishes;     // simplify a counterexample, and look for repairs
    char *dump_folder; // for each query; may be null
    bool keeps_stats;
} DecisionOptions;

// Gives `record` with the outcome added, as a reply. Before any polishing it sends the verdict as a
// draft, which stands if the worker then dies or runs out of time.
GBytes *decision_make(Pair pair, json_t *record, RefineOptions refine, DecisionOptions options,
                      const Channel *channel);

// Makes the record `unknown`, for a worker that gave no verdict.
void decision_set_lost(json_t *record, const WorkerResult *result);

// The last whole record of a reply, or null.
json_t *decision_read(GBytes *reply);

#endif
