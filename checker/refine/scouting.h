// Looks for a fault on single paths that lead through the changed blocks. It never proves.
#ifndef ASSAY_CHECKER_REFINE_SCOUTING_H
#define ASSAY_CHECKER_REFINE_SCOUTING_H

#include "checker/refine/attempt.h"
#include "ir/cfg.h"

// Zero but for `check` at first.
typedef struct {
    Check *check;
    const Cfg *cfg; // of the target
    BlockList goals;
    const uint32_t *to_exit;
    uint32_t *visits, *tries; // by block: of all the paths so far, and as their goal
    uint32_t path_count;
} Scouting;

// Goes on with new paths, for about `most_work` of the check's. True with a refutation.
bool scouting_refutes(Scouting *scouting, int64_t most_work, Outcome *outcome);

#endif
