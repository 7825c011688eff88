// The programs that a reduction needs.
#ifndef ASSAY_CHECKER_CLI_REDUCER_H
#define ASSAY_CHECKER_CLI_REDUCER_H

#include "checker/cli/command.h"

// Gives the session an optimiser that only reads and prints, for a bare pair or the input of a
// command. `options` and `*program`, which the caller frees, must outlive its use. Null, or an
// error.
char *reducer_open_reader(Session *session, OptimiserOptions *options, char **program);

// The reducer that suits the optimiser, or null. Call it in a worker.
char *reducer_find(const Optimiser *optimiser);

#endif
