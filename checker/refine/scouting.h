// Looks for a fault on single paths that lead through the changed blocks. It never proves.
#ifndef ASSAY_CHECKER_REFINE_SCOUTING_H
#define ASSAY_CHECKER_REFINE_SCOUTING_H

#include "checker/refine/attempt.h"

// Spends about `most_work` of the check's. True with a refutation.
bool scouting_refutes(Check *check, int64_t most_work, Outcome *outcome);

#endif
