// Checks one step at a time and waits for the result, for searches such as blame and
// reduction. Call these in a worker.
#ifndef ASSAY_CHECKER_TRIAL_H
#define ASSAY_CHECKER_TRIAL_H

#include "checker/optimiser/optimise.h"
#include "checker/validate.h"

typedef struct {
    const Optimiser *optimiser;
    RefineOptions refine;
    Limits limits;    // for one pair
    char **functions; // the only ones to check; null for all
    // Whether a crash, or malformed IR outside these functions, counts as a fault.
    bool whole_file;
    const Cache *cache; // may be null
    bool polishes;      // a counterexample, for people to read
} Trial;

Trial trial_new(const Optimiser *optimiser, const Validator *validator);

// Compares `source` with what the optimiser made of it. Returns the first record of a fault, else
// the first undecided one, else null. The caller owns it.
json_t *trial_compare(const Trial *trial, GBytes *source, const Product *product);

// Gives `sink` every event of that comparison. The product has a target.
void trial_validate(const Trial *trial, GBytes *source, const Product *product, EventSink sink,
                    void *context);

bool trial_is_fault(const json_t *record);

// Whether `record`, which may be null, shows the same kind of fault as `fault`.
bool trial_same_fault(const json_t *record, const json_t *fault);

#endif
