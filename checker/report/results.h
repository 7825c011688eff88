// Writes results so that their reader can tell whether it has all of them. See docs/gate.md.
#ifndef ASSAY_CHECKER_REPORT_RESULTS_H
#define ASSAY_CHECKER_REPORT_RESULTS_H

#include "checker/report/event.h"

#include <glib.h>

// Each function appends whole lines to `out`. It begins as zero but for `shard`.
typedef struct {
    const char *shard; // "K/N", or null
    unsigned count;    // of the lines so far
    json_t *held;
} ResultsWriter;

// The file of --results: a line for each event, between a `start` and an `end`.
void results_start(const ResultsWriter *writer, GString *out);
void results_add(ResultsWriter *writer, GString *out, const Event *event);
void results_end(const ResultsWriter *writer, GString *out);

// The output of --json, which is records alone. A shard's last one says that it is the last, so
// each is held until the next comes.
void results_add_bare(ResultsWriter *writer, GString *out, json_t *record);
void results_end_bare(ResultsWriter *writer, GString *out, json_t *totals);

#endif
