// What the search for a cause works with, and its parts for the kinds of mismatch.
#ifndef ASSAY_CHECKER_EXPLAIN_INQUIRY_H
#define ASSAY_CHECKER_EXPLAIN_INQUIRY_H

#include "checker/explain/cause.h"

typedef struct {
    Arena *arena;
    ConcreteRun *source, *target;
    const Mismatch *mismatch;
    const Parting *parting;
    GHashTable *source_values; // by name and visit
} Inquiry;

Inquiry inquiry_begin(ConcreteRun *runs, const Mismatch *mismatch, const Parting *parting);
void inquiry_end(Inquiry *inquiry);

// The source's moment that computes the value of the same name in the same iteration, or null.
const Moment *inquiry_namesake(const Inquiry *inquiry, const Moment *moment);

// "; the source gives -56", for `answer` or, if that is null, for what is observed.
const char *inquiry_contrast(const Inquiry *inquiry, const Moment *answer);

static inline Finding fault_in_target(const Moment *fault, const Moment *answer, const char *text) {
    return (Finding){text, SIDE_TARGET, {answer, fault}};
}

// For a wrong value that the target's `user` takes.
Finding blame_operand(const Inquiry *inquiry, const Moment *user, uint32_t operand, uint32_t lane);

// For the target's undefined behaviour.
Finding blame_hazard(const Inquiry *inquiry);

#endif
