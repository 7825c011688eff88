// Writes the events of a run as they come, and sums them up in an exit code.
#ifndef ASSAY_CHECKER_REPORT_REPORT_H
#define ASSAY_CHECKER_REPORT_REPORT_H

#include "checker/report/by_pass.h"
#include "checker/report/event.h"
#include "checker/report/record.h"

#include <glib.h>

typedef enum {
    EXIT_PASSED = 0,
    EXIT_FAULT = 1,
    EXIT_ERROR = 2,
    EXIT_UNDECIDED = 3
} ExitCode;

typedef struct {
    bool json, verbose;
    bool allowed[VERDICT_COUNT];
} ReportOptions;

// Begins as zero but for `options`.
typedef struct {
    ReportOptions options;
    unsigned verdicts[VERDICT_COUNT];
    unsigned records, whole_file_records, unchanged, unpaired, skipped, errors;
    ByPass by_pass;
    bool output_failed;
} Report;

// An `EventSink` for a `Report`.
void report_event(void *context, const Event *event);

// One line on standard error.
void report_error(Report *report, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Writes the summary.
ExitCode report_finish(Report *report);

#endif
