// Narrows types, which llvm-reduce does not do.
#ifndef ASSAY_CHECKER_REDUCE_NARROW_H
#define ASSAY_CHECKER_REDUCE_NARROW_H

#include "checker/reduce/reduction.h"

#include <gmp.h>

typedef struct {
    unsigned from, to;
} Widths;

// For a signed constant that changes its width. It keeps its part: the sign bit stays the sign bit,
// and a shift by all but one bit stays one. Any other keeps its low bits.
void resize_number(mpz_t number, Widths widths);

// Replaces one type after another, everywhere, by the narrowest that still fails.
void narrow_types(Reduction *reduction);

#endif
