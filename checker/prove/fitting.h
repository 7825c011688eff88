// Finds the small condition that admits the most valid cases and no wrong one.
#ifndef ASSAY_CHECKER_PROVE_FITTING_H
#define ASSAY_CHECKER_PROVE_FITTING_H

#include "checker/prove/conditions.h"

typedef struct {
    Point point;
    bool is_valid;
} Case;

typedef LIST(Case) Cases;

// One of the tests, or two of them joined. Null if none admits a valid case without a wrong one.
const Condition *fitting_find(Arena *arena, Conditions tests, Cases cases);

#endif
