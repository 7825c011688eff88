// Guesses how the source's laps and variables go with the target's.
#ifndef ASSAY_CHECKER_INDUCTION_PARTNERS_H
#define ASSAY_CHECKER_INDUCTION_PARTNERS_H

#include "checker/induction/station.h"

typedef struct {
    uint32_t lead;   // the laps that the source runs before the target first comes
    uint32_t stride; // and then for each of the target's
} Pace;

typedef LIST(Pace) Paces;

// The likeliest first.
Paces partners_paces(Station *source, Station *target);

// Pairs the source's variables, and makes variables of the cells that the target keeps in a phi.
void partners_choose(Station *source, Station *target);

#endif
