// A formula restated over the integers, where the laws of division and of products that do not
// overflow are short arguments instead of searches through circuits.
#ifndef ASSAY_CHECKER_SOLVER_INTEGERS_H
#define ASSAY_CHECKER_SOLVER_INTEGERS_H

#include "semantics/term/term.h"

// SMT-LIB commands that are satisfiable if the formula is; they say little of bitwise operations
// and nothing of floats. Null if the formula is too large, or has no arithmetic to gain from it.
// The caller frees the text with g_free.
char *restate_over_integers(Terms *terms, Term formula, bool *is_linear);

#endif
