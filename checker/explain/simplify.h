// Looks for a simpler input with the same failure, within a small fixed budget of work.
#ifndef ASSAY_CHECKER_EXPLAIN_SIMPLIFY_H
#define ASSAY_CHECKER_EXPLAIN_SIMPLIFY_H

#include "checker/refine/attempt.h"

// Whether the input is a counterexample. If so it sets `outcome`.
typedef bool (*Replayer)(Check *check, const Model *input, Precision precision, Outcome *outcome);

typedef struct {
    const Attempt *attempt; // that found the input
    Precision precision;
    const Model *input;
    Replayer replay;
} Discovery;

// `outcome` is the input's refutation. It is replaced only by one that has been replayed, and only
// if the check's options ask for that.
void simplify_refutation(const Check *check, Discovery discovery, Outcome *outcome);

#endif
