// Small repairs that would make a refuted pair valid.
#ifndef ASSAY_CHECKER_EXPLAIN_HINTS_H
#define ASSAY_CHECKER_EXPLAIN_HINTS_H

#include "checker/refine/refine.h"

// Adds to the counterexample those that are proved within a small fixed budget of work.
void hints_add(Arena *arena, const Function *source, const Function *target,
               const RefineOptions *options, Counterexample *example);

#endif
