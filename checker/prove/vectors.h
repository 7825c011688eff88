// Rewrites a fold of scalars so that it works on every lane of vectors.
#ifndef ASSAY_CHECKER_PROVE_VECTORS_H
#define ASSAY_CHECKER_PROVE_VECTORS_H

#include "checker/prove/instance.h"

// The text of the pair, with each instruction on its old line. Null, with the instance's obstacle
// set, if the fold has no such form.
const char *vectors_write(Instance *instance, const Fold *fold, Shape shape);

#endif
