// Makes sense of what optimisers and their kin write to standard error.
#ifndef ASSAY_CHECKER_OPTIMISER_MESSAGES_H
#define ASSAY_CHECKER_OPTIMISER_MESSAGES_H

#include "checker/jobs/process.h"

bool messages_reject_output(const char *errors);

// Some nestings of passes are refused only once the pass meets a loop.
bool messages_refuse_nesting(const char *errors);

// Releases before 17 go on without the plugin, and exit with 0.
bool messages_ignore_plugin(const char *errors);

// The caller frees what these return.

// The one line that says why the program failed.
char *messages_cause(const ProcessResult *result);

// The lines worth showing after a crash; empty if there are none.
char *messages_digest(const char *errors);

// The program's own diagnostic about its standard input, with `path` for its name.
char *messages_about_input(const ProcessResult *result, const char *path);

#endif
