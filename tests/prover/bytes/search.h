// Looks for counterexamples among a sample of inputs, over all choices of both sides. What it finds
// is certain; if it finds none, the pair may still be wrong.
#ifndef ASSAY_TESTS_PROVER_BYTES_SEARCH_H
#define ASSAY_TESTS_PROVER_BYTES_SEARCH_H

#include "tests/prover/bytes/script.h"

typedef struct {
    unsigned wrong_inputs;
    uint32_t wrong_input; // one of them
} Findings;

typedef struct {
    Script script;
    Findings findings;
} Candidate;

// Adds to the findings of each target what the inputs from `first` to `end` show.
void search_targets(const Script *source, Candidate *const *targets, unsigned count, uint32_t first,
                    uint32_t end);

unsigned count_defined_inputs(const Script *script, uint32_t inputs);

#endif
