// One way for the source to answer the target: a witness for each one-time choice, and any number
// of witnesses for its readings of undef. Whatever the witnesses, an input on which a strategy does
// not fail is no counterexample.
#ifndef ASSAY_CHECKER_REFINE_STRATEGY_H
#define ASSAY_CHECKER_REFINE_STRATEGY_H

#include "checker/refine/candidates.h"

// The last is the excuse, negated; the others are the obligations.
typedef struct {
    Term open;  // it fails, with the source's readings still free
    Term fails; // it fails under all the witnesses for those so far
} Front;

typedef struct {
    Problem *problem;
    TermMap choices;
    Front *fronts;
    // The target reads undef after the source has chosen, so each strategy faces readings of its
    // own.
    uint32_t copy;
    TermRewriter renaming;
} Strategy;

// Takes over `choices`. One that it lacks gets its likeliest candidate, and so does each reading.
Strategy *strategy_new(Problem *problem, TermMap choices, uint32_t copy);
void strategy_free(Strategy *strategy);

// The term with the target's readings that this strategy faces.
Term strategy_rename(Strategy *strategy, Term term);

// Adds witnesses for readings to one front. Like `open`, they name the readings of copy 0.
void strategy_add_readings(Strategy *strategy, uint32_t index, const TermMap *readings);

Term strategy_fails(Strategy *strategy);

#endif
