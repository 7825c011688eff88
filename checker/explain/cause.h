// Picks the instruction at fault, and says in one sentence what it does wrong.
//
// Values of the two sides are matched by name. Where a pass has renamed everything, the fault is
// put at the last instruction before the mismatch shows.
#ifndef ASSAY_CHECKER_EXPLAIN_CAUSE_H
#define ASSAY_CHECKER_EXPLAIN_CAUSE_H

#include "checker/explain/mismatch.h"
#include "checker/explain/paths.h"

typedef struct {
    const char *text;
    Side side;              // that has the instruction at fault
    const Moment *focus[2]; // by side: that instruction, and what answers to it; either may be null
} Finding;

// `runs` is by side.
Finding cause_find(ConcreteRun *runs, const Mismatch *mismatch, const Parting *parting);

#endif
