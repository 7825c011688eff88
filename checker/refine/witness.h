// Picks, by evaluation alone, one candidate for each of the source's variables.
#ifndef ASSAY_CHECKER_REFINE_WITNESS_H
#define ASSAY_CHECKER_REFINE_WITNESS_H

#include "checker/refine/candidates.h"

// What evaluation costs in the solver's units of work.
enum {
    EVALUATION_STEPS_PER_WORK = 40
};

typedef struct {
    Model **samples; // the first must be served; of the others, as many as can be
    uint32_t sample_count;
    int64_t *work;
} WitnessSearch;

// Puts into `witness` candidates under which `goal` is true on the first sample. False if it finds
// none.
bool witness_search(Terms *terms, Term goal, Unknowns unknowns, WitnessSearch search,
                    TermMap *witness);

// Puts into `witness`, for each variable, a term with the value that `response` gives it on the
// sample: a candidate if there is one, else that constant.
void witness_generalise(Unknowns unknowns, Model *sample, Model *response, TermMap *witness);

#endif
