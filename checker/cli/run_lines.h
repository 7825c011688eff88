// assay run --run-lines: the pipelines come from the tests themselves.
#ifndef ASSAY_CHECKER_CLI_RUN_LINES_H
#define ASSAY_CHECKER_CLI_RUN_LINES_H

#include "checker/cli/command.h"

void run_lines_add_steps(Session *session);

#endif
