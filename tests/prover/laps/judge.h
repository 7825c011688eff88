// Looks for inputs on which the target does what no choices of the source can.
#ifndef ASSAY_TESTS_PROVER_LAPS_JUDGE_H
#define ASSAY_TESTS_PROVER_LAPS_JUDGE_H

#include "ir/module.h"

typedef struct {
    unsigned defined; // inputs on which the source surely is
    unsigned wrong;
    char example[96];
} Judgement;

// Tries every value of the first argument, which bounds the loops, with poison and undef. For each
// it draws `samples` times from all the other inputs.
Judgement judge(const Function *source, const Function *target, unsigned samples);

#endif
