// The `stats` of a record, and their table.
#ifndef ASSAY_CHECKER_REPORT_STATS_H
#define ASSAY_CHECKER_REPORT_STATS_H

#include "checker/solver/stats.h"

#include <glib.h>
#include <jansson.h>

// `seconds` is the processor time of the whole check so far.
void record_set_stats(json_t *record, const SolverStats *stats, double seconds);

// Nothing for a record without them.
void stats_append_text(GString *out, const json_t *record);

#endif
