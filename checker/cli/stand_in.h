// assay opt: stands in for opt under a test runner. It checks the call, appends the verdicts to a
// file, and then becomes the real opt, so that the runner sees just what it would have seen.
#ifndef ASSAY_CHECKER_CLI_STAND_IN_H
#define ASSAY_CHECKER_CLI_STAND_IN_H

#include "checker/cli/options.h"

// Returns only on failure.
ExitCode stand_in_execute(const Options *options);

#endif
