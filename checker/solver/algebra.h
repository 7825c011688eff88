// Identities of rings, such as the distributive law, which no search through circuits finds.
#ifndef ASSAY_CHECKER_SOLVER_ALGEBRA_H
#define ASSAY_CHECKER_SOLVER_ALGEBRA_H

#include "checker/solver/budget.h"

// An equal term, in which the subterms that multiply out to one polynomial are one.
Term merge_equal_polynomials(Terms *terms, Term root, Budget *budget);

#endif
