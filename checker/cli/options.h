// The command line.
#ifndef ASSAY_CHECKER_CLI_OPTIONS_H
#define ASSAY_CHECKER_CLI_OPTIONS_H

#include "checker/optimiser/optimiser.h"
#include "checker/refine/refine.h"
#include "checker/report/report.h"

typedef struct {
    bool help, version;
    char *command; // the first operand; null if there is none
    char **files;  // the others
    char **functions;
    unsigned jobs;
    Limits limits;        // for one pair
    RefineOptions refine; // its release is 0 unless --llvm gives one
    OptimiserOptions optimiser;
    ReportOptions report;
} Options;

// False, with one line in `error`, for a wrong call. Clear the options either way.
bool options_parse(Options *options, char **argv, GError **error);
void options_clear(Options *options);

// A line for each option.
void options_append_help(GString *out);

#endif
