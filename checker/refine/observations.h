// The obligations about what others can observe: calls, memory, and how the function ends.
#ifndef ASSAY_CHECKER_REFINE_OBSERVATIONS_H
#define ASSAY_CHECKER_REFINE_OBSERVATIONS_H

#include "checker/refine/problem.h"

void require_same_calls(Problem *problem);
void require_same_exceptions(Problem *problem);
void require_nothing_unseen(Problem *problem);
void require_same_ending(Problem *problem);

// Where `when` holds, the memory that the callee of `about`, or if it has none the caller, can see
// in the target refines that in the source.
void require_same_memory(Problem *problem, Obligation about, Term when, const Memory *source,
                         const Memory *target);

// The same for what the caller can see once both calls of `about` have unwound.
void require_same_memory_on_unwinding(Problem *problem, Obligation about, Term when);

// The same for the byte at the probe if that is in `block`, whoever can see it.
void require_same_block(Problem *problem, Term when, Term block, const Memory *source,
                        const Memory *target);

#endif
