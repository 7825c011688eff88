// Looks for counterexamples among a sample of inputs, over all choices of both sides. What it finds
// is certain; if it finds none, the pair may still be wrong.
#ifndef ASSAY_TESTS_PROVER_BYTES_SEARCH_H
#define ASSAY_TESTS_PROVER_BYTES_SEARCH_H

#include "tests/prover/bytes/script.h"

typedef struct {
    unsigned defined_inputs, wrong_inputs;
    uint32_t wrong_input; // one of them
} Findings;

Findings search_pair(const Script *source, const Script *target, uint32_t inputs);

#endif
