// The `assay exec` lines that repeat a counterexample.
#ifndef ASSAY_CHECKER_REPORT_REPLAY_COMMAND_H
#define ASSAY_CHECKER_REPORT_REPLAY_COMMAND_H

#include "checker/counterexample.h"

#include <jansson.h>

// The `replay` of a counterexample. `record` says where the two functions are.
json_t *replay_commands(const Replay *replay, const json_t *record);

#endif
