// What all the batches of a hunt share.
#ifndef ASSAY_CHECKER_HUNT_HUNT_H
#define ASSAY_CHECKER_HUNT_HUNT_H

#include "checker/optimiser/optimiser.h"
#include "checker/validate.h"

typedef struct {
    const Optimiser *optimiser;
    const Validator *validator;
    const char *llvm_reduce;
    unsigned seed;
    const json_t *findings; // so far; see finding.h
} Hunt;

#endif
