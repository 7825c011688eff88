// Which of the optimisers a call is for.
#ifndef ASSAY_CHECKER_CLI_CHOICE_H
#define ASSAY_CHECKER_CLI_CHOICE_H

#include "checker/cli/options.h"
#include "checker/optimiser/driver.h"

// By the name of --opt, or else by the first operand. Standard input can still be read afterwards.
const Driver *choice_of_driver(const Options *options);

#endif
