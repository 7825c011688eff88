// Checks a pair with what the rest of its modules says, for passes that cross functions. See
// docs/crossing.md.
#ifndef ASSAY_CHECKER_CROSSING_CROSSING_H
#define ASSAY_CHECKER_CROSSING_CROSSING_H

#include "checker/pairs/pairing.h"
#include "checker/refine/refine.h"

typedef struct {
    Outcome outcome;
    Pair pair;            // what a counterexample is about
    bool rests_on_module; // on its pipeline, or on more than the pair refers to
} CrossingResult;

// As refine_check. `pipeline` may be null.
CrossingResult crossing_check(Arena *arena, Pair pair, const char *pipeline,
                              const RefineOptions *options);

#endif
