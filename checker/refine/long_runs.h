// Looks for a fault that shows only after many laps, by running both sides on single inputs.
#ifndef ASSAY_CHECKER_REFINE_LONG_RUNS_H
#define ASSAY_CHECKER_REFINE_LONG_RUNS_H

#include "checker/explain/simplify.h"
#include "checker/induction/induction.h"

// Spends at most about `most_work` of the check's. True, with the refutation, if an input replays.
bool long_runs_refute(Check *check, int64_t most_work, Suspects suspects, Replayer replay,
                      Outcome *outcome);

// The same for runs of any length, on the sampler's inputs with these indices.
bool sampled_runs_refute(Check *check, int64_t most_work, uint32_t first, uint32_t end,
                         Replayer replay, Outcome *outcome);

#endif
