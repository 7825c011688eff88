// Terms written as s-expressions, for tests that state a fact.
#ifndef ASSAY_TESTS_SOLVER_NOTATION_H
#define ASSAY_TESTS_SOLVER_NOTATION_H

#include "tests/term/term_support.h"

// Letters are variables and numbers are constants, of `width` bits; a number with a point is a
// float of that width. Operations have the names of TERM_OPS, and notation.c has some more.
Term read_term(Terms *terms, uint32_t width, const char *text);

#endif
