// assay run --each-pass: after an ordinary run of the optimiser, a second one records the steps.
#ifndef ASSAY_CHECKER_CLI_EACH_PASS_H
#define ASSAY_CHECKER_CLI_EACH_PASS_H

#include "checker/cli/task.h"

// A recorded run gets this many times --opt-timeout.
enum {
    RECORDING_SLOWDOWN = 60
};

// Takes the task and the product of its ordinary run, which has a source.
void each_pass_add(Task task, Product product, Place place);

// A temporary file for the dumps of `file`. Adds an error at `place` if it gives -1.
int each_pass_open_log(const char *file, Place place);

#endif
