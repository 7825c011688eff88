// The pipeline for one step of a compiler: read, verify, pair, decide.
#ifndef ASSAY_CHECKER_VALIDATE_H
#define ASSAY_CHECKER_VALIDATE_H

#include "checker/jobs/schedule.h"
#include "checker/refine/refine.h"

// Shared by all steps of a run, and outlives their jobs.
typedef struct {
    RefineOptions refine;
    Limits limits;        // for one pair
    char **functions;     // the only ones to check; null for all
    GHashTable *found;    // those of `functions` that some step had
    bool count_unchanged; // rather than check them
} Validator;

typedef struct {
    const char *name; // for diagnostics
    GBytes *bytes;
} Text;

typedef struct {
    Text source, target; // without a target, the source holds both sides
    json_t *origin;      // what each record starts from
    // What the optimiser said if it found its own output malformed. Then the step is `invalid`
    // even if no fault shows here.
    const char *rejection;
} Step;

// Adds at `place` the step's events, and a job for each pair that needs deciding.
void validate_step(const Validator *validator, const Step *step, Place place);

#endif
