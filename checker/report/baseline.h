// Compares a run with the results of an earlier one. See docs/gate.md.
#ifndef ASSAY_CHECKER_REPORT_BASELINE_H
#define ASSAY_CHECKER_REPORT_BASELINE_H

#include "checker/report/event.h"

#include <stdbool.h>

typedef struct Baseline Baseline;

// Null, with `error` for the caller to free, on failure. One that will be updated need not exist.
Baseline *baseline_read(const char *path, bool will_update, char **error);
void baseline_free(Baseline *baseline);

// Takes note of the event, and gives its record a standing and the entry's note.
void baseline_compare(Baseline *baseline, const Event *event);

// After the last event: tells what was fixed and, if the run `is_whole`, which faults it never met.
void baseline_conclude(const Baseline *baseline, bool is_whole,
                       void (*sink)(void *context, const Event *event), void *context);

// Rewrites the file with this run's verdicts. Null, or an error for the caller to free.
char *baseline_update(const Baseline *baseline, bool is_whole);

#endif
