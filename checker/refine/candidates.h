// Guesses at what the source's variables should be, as terms of the target. Any term is a legal
// guess, since the semantics makes a legal choice of any value.
#ifndef ASSAY_CHECKER_REFINE_CANDIDATES_H
#define ASSAY_CHECKER_REFINE_CANDIDATES_H

#include "checker/refine/problem.h"

// No candidate holds a variable of the source, and none for a one-time choice holds a reading.
typedef struct {
    Term variable;
    TermList candidates; // the likeliest first; never empty
} Unknown;

typedef LIST(Unknown) Unknowns;

// For the variables of `goal` that carry one of `marks`, with a view to making it true. `front` is
// the index of the obligation that it is about, or else their number. With `thorough` off, the
// likeliest candidate may be the only one.
Unknowns candidates_for(Problem *problem, Term goal, uint32_t front, unsigned marks, bool thorough);

#endif
