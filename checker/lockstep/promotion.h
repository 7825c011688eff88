// Finds the locals that can be held in variables: those whose address goes nowhere, and whose parts
// are each loaded and stored whole, with one type.
#ifndef ASSAY_CHECKER_LOCKSTEP_PROMOTION_H
#define ASSAY_CHECKER_LOCKSTEP_PROMOTION_H

#include "checker/lockstep/outline.h"

// Lists the stack slots. Unless it `promotes`, only those that nothing accesses become variables.
void promotion_add_slots(Outline *outline, bool promotes);

#endif
