// The rest of refinement, once the facts are known. Each stretch from a point of the target to the
// next stops is a problem of its own, so that a choice of the source never depends on a later lap.
#ifndef ASSAY_CHECKER_INDUCTION_STAGES_H
#define ASSAY_CHECKER_INDUCTION_STAGES_H

#include "checker/induction/weeding.h"

typedef struct {
    bool holds;
    bool is_vacuous;
    Point *point; // if not: where the stretch that failed starts; null for the entry
} StagesResult;

// A deferred claim that fails is added to the weeder's.
StagesResult stages_prove(Weeder *weeder);

#endif
