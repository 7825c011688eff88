// assay exec: runs one function on given values, and shows each step.
#ifndef ASSAY_CHECKER_CLI_EXEC_H
#define ASSAY_CHECKER_CLI_EXEC_H

#include "checker/cli/options.h"

ExitCode exec_execute(const Options *options);

#endif
