// One encoding of a pair, ready to be decided.
#ifndef ASSAY_CHECKER_REFINE_ATTEMPT_H
#define ASSAY_CHECKER_REFINE_ATTEMPT_H

#include "checker/refine/game.h"
#include "checker/refine/refine.h"

// What all the attempts on a pair share.
typedef struct {
    const Function *source, *target;
    const RefineOptions *options;
    Terms *terms;
    Solver *solver;
    int64_t work;
    World *latest_world;    // of an attempt; for an oracle that needs its hints
    bool wants_only_reason; // of a refutation, and no description
} Check;

// As the fields of EncodeOptions and the parameters of world_new.
typedef struct {
    bool follows_choices;
    uint32_t most_readings;
    uint32_t unroll, certain_rounds;
    uint32_t most_terms;
    Model *oracle;
} Precision;

typedef struct {
    World *world;
    const Behaviour *source, *target;
    Problem *problem; // null if a side could not be encoded
    Game *game;
} Attempt;

// Its game spends `*work`.
Attempt attempt_begin(Check *check, Precision precision, int64_t *work);
void attempt_end(Attempt *attempt);

#endif
