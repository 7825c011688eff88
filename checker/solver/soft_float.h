// Float operations spelled out in integer terms.
#ifndef ASSAY_CHECKER_SOLVER_SOFT_FLOAT_H
#define ASSAY_CHECKER_SOLVER_SOFT_FLOAT_H

#include "semantics/term/term.h"

// A term that equals the operation, from TERM_FADD on, and adds no float operation to those in its
// operands. NO_TERM for a TERM_FREM of a format with a wider range than `float`.
Term soft_float(Terms *terms, TermShape shape);

#endif
