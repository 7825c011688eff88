// Simplifies a formula by what it asserts.
#ifndef ASSAY_CHECKER_SOLVER_PROPAGATE_H
#define ASSAY_CHECKER_SOLVER_PROPAGATE_H

#include "checker/solver/budget.h"

#include <glib.h>

// The terms whose conjunction is `formula`, each once. Free with g_array_unref.
GArray *conjuncts_of(Terms *terms, Term formula);

// For the `rebuild` of a TermRewriter: term_make, unless the operands are those of `original`.
Term remake(Terms *terms, Term original, TermShape shape);

// An equivalent formula, in which the conjuncts are true wherever else they occur, and one side of
// each equation stands for the other.
Term propagate_facts(Terms *terms, Term formula, Budget *budget);

#endif
