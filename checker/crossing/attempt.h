// One check of a pair that has been unfolded, and how far its result can be believed.
#ifndef ASSAY_CHECKER_CROSSING_ATTEMPT_H
#define ASSAY_CHECKER_CROSSING_ATTEMPT_H

#include "checker/crossing/knowledge.h"
#include "checker/crossing/unfold.h"

typedef struct {
    Outcome outcome;
    const Function *source, *target; // as they were checked
    const char *obstacle;            // why a result was set aside for `unknown`; or null
} CrossingAttempt;

static inline bool verdict_holds(Verdict verdict) {
    return verdict == VERDICT_PROVED || verdict == VERDICT_BOUNDED;
}

CrossingAttempt attempt_unfolded(Knowledge *knowledge, const Unfolded *pair,
                                 const RefineOptions *options);

#endif
