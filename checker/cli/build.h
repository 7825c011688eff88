// assay run compile_commands.json: the inputs are the compilations of a build.
#ifndef ASSAY_CHECKER_CLI_BUILD_H
#define ASSAY_CHECKER_CLI_BUILD_H

#include "checker/cli/command.h"

// With a pipeline or a command, that is run on what the front end makes. Otherwise the steps are
// the compiler's own.
void build_add_steps(Session *session);

#endif
