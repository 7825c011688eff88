// Runs another program under limits, with no shell and no temporary file.
#ifndef ASSAY_CHECKER_JOBS_PROCESS_H
#define ASSAY_CHECKER_JOBS_PROCESS_H

#include "checker/jobs/limits.h"

#include <glib.h>

typedef struct {
    Ending ending;
    GBytes *output;
    char *errors; // standard error, as valid UTF-8
} ProcessResult;

// Call it in a worker, whose end also ends whatever the program leaves running. Both limits must
// be set. `input` may be null.
ProcessResult process_run(char **argv, GBytes *input, Limits limits);

typedef struct {
    const char *folder; // to run in; null for this one
    int errors;         // a file for standard error, which is then not in the result; or -1
} ProcessSetting;

ProcessResult process_run_in(char **argv, GBytes *input, Limits limits, ProcessSetting setting);

void process_result_clear(ProcessResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ProcessResult, process_result_clear)

// The descriptor of a file in memory that holds `contents`, which may be null. Negative on failure.
int process_file_with(GBytes *contents);

// Lets standard input, which has been read, give `contents` again. False, with errno set, on
// failure.
bool process_refill_input(GBytes *contents);

// The line that a shell needs to run the same on the file `input_path`. The caller frees it.
char *process_command_line(char **argv, const char *input_path);

#endif
