// What to say when the solver runs out of work.
#ifndef ASSAY_CHECKER_EXPLAIN_UNDECIDED_H
#define ASSAY_CHECKER_EXPLAIN_UNDECIDED_H

#include "checker/refine/attempt.h"

// Names the obligations that a short query each does not settle, and what to try.
void undecided_describe(const Check *check, Problem *problem, Outcome *outcome);

#endif
