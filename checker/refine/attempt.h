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

enum {
    FEW_READINGS = 12,
    MANY_READINGS = 256,
    TERMS_PER_WORK = 2,
};

// As the fields of EncodeOptions and the parameters of world_new.
typedef struct {
    bool follows_choices;
    uint32_t most_readings;
    uint32_t unroll, certain_rounds;
    uint32_t most_terms;
    Model *oracle;
    const Steering *steering;
} Precision;

typedef struct {
    World *world;
    const Behaviour *source, *target;
    Problem *problem; // null if a side could not be encoded
    Game *game;
} Attempt;

// Leaves the check at most that much work, and gives the rest, which the caller adds back.
static inline int64_t check_keep_only(Check *check, int64_t work) {
    int64_t reserve = MAX(check->work - work, 0);
    check->work -= reserve;
    return reserve;
}

// Adds what a proof of the attempt rests on.
void attempt_list_assumptions(const Attempt *attempt, Outcome *outcome);

// Whether, on constants, this side may have let out a block unnoticed that the other lets out.
bool attempt_may_miss_escape(const Attempt *attempt, Side side);

// Its game spends `*work`.
Attempt attempt_begin(Check *check, Precision precision, int64_t *work);
void attempt_end(Attempt *attempt);

#endif
