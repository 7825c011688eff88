// Drops the facts that fail until the rest are inductive (Flanagan and Leino's Houdini), and checks
// the other claims under them.
#ifndef ASSAY_CHECKER_INDUCTION_WEEDING_H
#define ASSAY_CHECKER_INDUCTION_WEEDING_H

#include "checker/induction/claims.h"
#include "checker/induction/induction.h"

typedef struct {
    Claims *claims;
    Solver *solver;
    int64_t *work;
    int64_t most_for_query;
    Suspects *suspects;
    LIST(Claim *) failed; // all but facts and measures
} Weeder;

// True if every claim holds but those that weeding_defers. Otherwise some are listed as failed,
// unless the work has run out.
bool weeding_run(Weeder *weeder);

// Whether the source's freedoms may matter to the duty, so that it needs a game.
bool weeding_defers(const Terms *terms, const Stop *stop, const Duty *duty);

// Notes the count of laps and the arguments of a failed step, as a lead to a real counterexample.
void weeding_suspect(Weeder *weeder, const Point *point, Model *model);

#endif
