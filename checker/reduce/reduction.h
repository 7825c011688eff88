// A failing case as it shrinks: the best so far, and the test that a smaller one must pass.
#ifndef ASSAY_CHECKER_REDUCE_REDUCTION_H
#define ASSAY_CHECKER_REDUCE_REDUCTION_H

#include "checker/trial.h"

// An input with a pipeline, or a bare pair. It owns its fields.
typedef struct {
    GBytes *source; // as the optimiser prints it
    GBytes *target; // with a pipeline, what that gives, if anything
    char *passes;   // null for a bare pair
    json_t *fault;
    unsigned instructions; // of the source
} Case;

typedef struct Reduction Reduction;

struct Reduction {
    Trial trial;
    char *functions[2]; // the trial's
    Case best;
    unsigned tests;
    GHashTable *verdicts; // of the candidates so far, by their hash
    const char *phase;
    // Called after each test, with whether `best` has changed.
    void (*observe)(const Reduction *reduction, bool improved, void *data);
    void *data;
};

// A candidate. It borrows its fields: `passes`, or else `target`.
typedef struct {
    GBytes *source, *target;
    const char *passes;
    bool preferred; // to the best, even if it is longer
} Candidate;

// Makes a candidate the best if it fails in any way. From then on others must fail on the same
// function and in the same way. Gives its record, which the caller owns, or null if it passes.
json_t *reduction_start(Reduction *reduction, Candidate candidate);

// Whether the candidate fails in the same way. If so and it is no larger, it becomes the best.
bool reduction_offer(Reduction *reduction, Candidate candidate);

// A module as the optimiser prints it, or null if it refuses it.
GBytes *reduction_respell(const Reduction *reduction, GBytes *module);

void reduction_clear(Reduction *reduction);

// Null on a syntax error.
Module *module_of_bytes(GBytes *bytes);

#endif
