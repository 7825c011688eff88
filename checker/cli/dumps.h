// assay check --dumps: the steps that a compiler wrote down while it ran.
#ifndef ASSAY_CHECKER_CLI_DUMPS_H
#define ASSAY_CHECKER_CLI_DUMPS_H

#include "checker/cli/command.h"

void dumps_add_steps(Session *session);

#endif
