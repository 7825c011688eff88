// Ways to take a formula apart.
#ifndef ASSAY_CHECKER_SOLVER_SPLIT_H
#define ASSAY_CHECKER_SOLVER_SPLIT_H

#include "checker/solver/budget.h"

#include <glib.h>

// The largest group of conjuncts that shares no symbol with the others, which go to `*rest`.
Term largest_component(Terms *terms, Term formula, Term *rest, Budget *budget);

// Conditions of which one holds in every model, and each of which simplifies the formula: the
// members of its main disjunction, or the values of a much-used selector or shift amount. Empty if
// there are none. Free with g_array_unref.
GArray *choose_cases(Terms *terms, Term formula, Budget *budget);

#endif
