// Shrinks a failing input, or a bare pair, while it fails in the same way. Call these in a worker,
// on a reduction that has only its trial and observer. They give an error for the caller to free,
// or null.
#ifndef ASSAY_CHECKER_REDUCE_REDUCE_H
#define ASSAY_CHECKER_REDUCE_REDUCE_H

#include "checker/reduce/delta.h"
#include "checker/reduce/reduction.h"

// Finds the failure of the user's pipeline.
char *reduce_start_input(Reduction *reduction, const Input *input);

// Finds the failure of a pair. If the target is zero, the source holds both sides.
char *reduce_start_pair(Reduction *reduction, const Input *source, const Input *target);

// After an error from this, the best result still stands.
char *reduce_shrink(Reduction *reduction, const Delta *delta);

#endif
