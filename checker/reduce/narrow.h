// Narrows types, which llvm-reduce does not do.
#ifndef ASSAY_CHECKER_REDUCE_NARROW_H
#define ASSAY_CHECKER_REDUCE_NARROW_H

#include "checker/reduce/reduction.h"

// Replaces one type after another, everywhere, by the narrowest that still fails.
void narrow_types(Reduction *reduction);

#endif
