// What a closed function may assume of its arguments, without a look at how its callers make them.
#ifndef ASSAY_CHECKER_CROSSING_ARGUMENTS_H
#define ASSAY_CHECKER_CROSSING_ARGUMENTS_H

#include "checker/crossing/usage.h"

// The source, with the conditions that the target's parameters gain, which its callers' pairs are
// held to; and undefined unless an integer that is always passed as a constant is one of those.
// Null if there is nothing to add. Both functions have one type.
const Function *arguments_narrow(Arena *arena, const Function *source, const Function *target);

#endif
