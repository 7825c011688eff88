// The attributes that a function gains, held against its body by data flow. That costs little in a
// function of any size, and is how a pass finds them.
#ifndef ASSAY_CHECKER_CROSSING_INFERENCE_H
#define ASSAY_CHECKER_CROSSING_INFERENCE_H

#include "checker/refine/refine.h"

// As refine_check, after those that the body surely keeps have been taken off the target.
Outcome inference_check(Arena *arena, const Function *source, const Function *target,
                        const RefineOptions *options);

#endif
