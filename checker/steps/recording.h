// Has an optimiser or clang write its steps to a log.
#ifndef ASSAY_CHECKER_STEPS_RECORDING_H
#define ASSAY_CHECKER_STEPS_RECORDING_H

#include "checker/optimiser/driver.h"
#include "checker/steps/index.h"

// The value of --step-plugin that asks for LLVM's own dumps.
#define NO_STEP_PLUGIN "none"

// A run of a program whose standard error has the dumps.
typedef struct {
    char **argv; // without the flags that ask for dumps
    bool is_clang;
    unsigned release;
    const char *plugin; // the user's choice, or null
    GBytes *input;
    ProcessSetting setting; // its `errors` is the log
    Limits limits;
    const Driver *driver;
} Recording;

// Runs it and finds its steps. The `errors` of `result` are the lines that are not dumps. Call it
// in a worker.
StepIndex recording_make(const Recording *recording, ProcessResult *result);

// What to say of a run that failed only because it was recorded. The caller frees it.
char *recording_failure(const Recording *recording, const ProcessResult *result);

// A path for a descriptor, good in this process and its workers. The caller frees it.
char *recording_path(int file);

#endif
