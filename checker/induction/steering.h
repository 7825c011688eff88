// How each side gets through a loop. Every loop of the target that comes round is a point, and the
// source is steered by the target's path.
#ifndef ASSAY_CHECKER_INDUCTION_STEERING_H
#define ASSAY_CHECKER_INDUCTION_STEERING_H

#include "checker/induction/product.h"

enum {
    ENDING_COUNT = 4
};

// A LoopFollower; the context is the product.
void steering_follow(void *context, Run *run, const Loop *loop);

#endif
