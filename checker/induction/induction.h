// Proves a pair with loops for every trip count. See docs/loops.md.
#ifndef ASSAY_CHECKER_INDUCTION_INDUCTION_H
#define ASSAY_CHECKER_INDUCTION_INDUCTION_H

#include "checker/refine/attempt.h"

// Where a step failed. It refutes nothing, since no run may get there.
typedef struct {
    uint64_t laps;       // of the source
    uint64_t *arguments; // the low bits of each that is an integer
} Suspect;

typedef LIST(Suspect) Suspects;

// Spends at most about `most_work` of the check's. False if it finds no proof.
bool induction_prove(Check *check, int64_t most_work, Outcome *outcome, Suspects *suspects);

#endif
