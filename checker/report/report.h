// Writes the events of a run as they come, and sums them up in an exit code.
#ifndef ASSAY_CHECKER_REPORT_REPORT_H
#define ASSAY_CHECKER_REPORT_REPORT_H

#include "checker/report/baseline.h"
#include "checker/report/by_pass.h"
#include "checker/report/outputs.h"

#include <glib.h>

typedef enum {
    EXIT_PASSED = 0,
    EXIT_FAULT = 1,
    EXIT_ERROR = 2,
    EXIT_UNDECIDED = 3
} ExitCode;

typedef struct {
    bool json, verbose, github;
    bool markdown; // for the records of folds
    Policy policy;
    OutputPaths outputs;
    char *baseline;
    bool updates_baseline;
} ReportOptions;

// Begins as zero but for `options`.
typedef struct {
    ReportOptions options;
    unsigned verdicts[VERDICT_COUNT];
    unsigned records, whole_file_records, unchanged, unpaired, skipped, errors;
    ByPass by_pass;
    unsigned severities[SEVERITY_FAULT + 1], standings[STANDING_LOST_PROOF + 1], fixed;
    Baseline *baseline;
    Outputs outputs;
    ResultsWriter standard_output;
    char shard[24];
    bool is_partial; // the call leaves out functions that the baseline may have
    bool output_failed;
} Report;

// Whether they ask for more than text.
bool report_needs_records(const ReportOptions *options);

// Null, or what is wrong with the options, for the caller to free.
char *report_objection(const ReportOptions *options, char **inputs);

// Reads the baseline and opens the files to write. False after an error.
bool report_open(Report *report, unsigned shard_index, unsigned shard_count);

// An `EventSink` for a `Report`.
void report_event(void *context, const Event *event);

// One line on standard error.
void report_error(Report *report, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Writes the summary, and ends the files. Their readers take that to mean that the run is complete.
ExitCode report_finish(Report *report);

#endif
