// Inputs that satisfy the preconditions of a fold, and whether there are only a few.
#ifndef ASSAY_CHECKER_PROVE_SAMPLES_H
#define ASSAY_CHECKER_PROVE_SAMPLES_H

#include "checker/prove/question.h"

// The `preconditions` of a record, at a width where the fold can be read.
json_t *samples_find(const Fold *fold, unsigned width);

#endif
