// From an input that beats the source in one encoding to a counterexample.
#ifndef ASSAY_CHECKER_REFINE_REPLAY_H
#define ASSAY_CHECKER_REFINE_REPLAY_H

#include "checker/refine/attempt.h"

// Runs both sides on the input alone, with every freedom of the source open. It is a Replayer.
bool replay(Check *check, const Model *input, Precision precision, Outcome *outcome);

// Plays the attempt's game, and replays the inputs that break it. `outcome` becomes the refutation,
// or says why none replayed.
GameResult replay_breaches(Check *check, const Attempt *attempt, Precision precision,
                           Outcome *outcome);

#endif
