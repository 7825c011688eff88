// Simulation: terms that are equal have one signature, and most others do not.
#ifndef ASSAY_CHECKER_SOLVER_SIGNATURES_H
#define ASSAY_CHECKER_SOLVER_SIGNATURES_H

#include "checker/solver/budget.h"

// Maps the terms under `root` to their signatures, which are nonzero. It leaves out Booleans and a
// term whose value hardly varies, or is always that of an operand: the rare input that would tell
// it apart from its look-alikes was most likely not tried. Mild inputs are small, so that little
// overflows.
TermMap signatures_of(Terms *terms, Term root, bool is_mild, Budget *budget);

#endif
