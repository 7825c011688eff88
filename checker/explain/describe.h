// Puts a replayed counterexample into words.
#ifndef ASSAY_CHECKER_EXPLAIN_DESCRIBE_H
#define ASSAY_CHECKER_EXPLAIN_DESCRIBE_H

#include "checker/refine/game.h"

// `problem` is over concrete inputs, and `result` is how it was broken.
Outcome describe_refutation(Problem *problem, const GameResult *result);

// The reason alone, which costs next to nothing.
Reason describe_reason(Problem *problem, const GameResult *result);

#endif
