// All the work on a step that comes before deciding: read, verify, pair, and look in the cache. It
// runs in a worker, since the input may be anything.
#ifndef ASSAY_CHECKER_SURVEY_H
#define ASSAY_CHECKER_SURVEY_H

#include "checker/validate.h"

typedef enum {
    FINDING_RECORD,    // `text` is a finished record
    FINDING_CACHED,    // the same, from the cache
    FINDING_UNCHANGED, // `text` is a blank record
    FINDING_PAIR,      // `text` is the blank record of the pair at `index`, which needs deciding
    FINDING_EVENT,     // `index` is the kind of an event, with its `text`
    FINDING_SELECTED,  // `text` is one of the validator's `functions`
} FindingKind;

typedef struct {
    FindingKind kind;
    unsigned index;
    CacheKeys keys; // of a pair, if there is a cache
    const char *text;
} Finding;

// Gives the findings in the order of the output.
GBytes *survey_make(const Validator *validator, const Step *step);

// Takes the finding at `*offset`, which starts at 0. False at the end.
bool survey_next(GBytes *survey, size_t *offset, Finding *finding);

// The modules of a step, and their pairs as a survey numbers them. Begins as zero.
typedef struct {
    Module *source, *target; // no target when the source holds both sides
    GArray *pairs;
} Sides;

// For a step whose survey has found a pair, and so shown that reading it is safe.
void sides_read(Sides *sides, const Validator *validator, const Step *step);
void sides_clear(Sides *sides);

// Adds the `listing` field, if the validator asks for it and the record needs one.
void survey_add_listing(const Validator *validator, json_t *record, Pair pair);

#endif
