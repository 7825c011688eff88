// The pipeline for one step of a compiler: read, verify, pair, decide.
#ifndef ASSAY_CHECKER_VALIDATE_H
#define ASSAY_CHECKER_VALIDATE_H

#include "checker/cache/cache.h"
#include "checker/decision.h"
#include "checker/jobs/schedule.h"
#include "checker/refine/refine.h"

// What it points to outlives the jobs of its steps.
typedef struct {
    RefineOptions refine;
    DecisionOptions decision;
    Limits limits;        // for one pair
    char **functions;     // the only ones to check; null for all
    GHashTable *found;    // those of `functions` that some step had
    bool count_unchanged; // rather than check them
    bool add_listings;    // to records that are not proofs and have no trace
    Cache *cache;         // may be null
} Validator;

typedef struct {
    const char *name; // for diagnostics
    GBytes *bytes;
} Text;

// Takes a step's records on their way out.
typedef struct {
    // Takes the reference, and sooner or later adds the record at `place`.
    void (*take)(void *data, json_t *record, Place place);
    void (*release)(void *data); // after the last record
    void *data;
} Recipient;

typedef struct {
    Text source, target; // without a target, the source holds both sides
    json_t *origin;      // what each record starts from
    // What the optimiser said if it found its own output malformed. Then the step is `invalid`
    // even if no fault shows here.
    const char *rejection;
    Recipient recipient; // zero to add the records as they are
    bool records_only;   // no word of functions that are unchanged or have no partner
    // The inliner leaves `unreachable` in a function that it has no more use for, and deletes it
    // later.
    bool empties_dead_functions;
} Step;

#define TARGET_REJECTED "The target is malformed: the optimiser's verifier rejects it"

// Adds at `place` the jobs that give the step's events. It keeps copies of both arguments.
void validate_step(const Validator *validator, const Step *step, Place place);

// The `unknown` record for a file whose worker gave no reply.
json_t *validate_lost_file(json_t *origin, const WorkerResult *result);

#endif
