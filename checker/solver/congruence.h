// One operation on equal operands gives one result.
#ifndef ASSAY_CHECKER_SOLVER_CONGRUENCE_H
#define ASSAY_CHECKER_SOLVER_CONGRUENCE_H

#include "checker/solver/abstraction.h"

// Asserts it for pairs of uses that say otherwise, and returns whether there were any.
bool enforce_congruence(Abstraction *abstraction, const Use *uses, uint32_t count);

#endif
