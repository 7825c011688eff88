// Random chains of operations at real widths, each of which has exactly one defined result.
#ifndef ASSAY_TESTS_PROVER_CHAINS_CHAIN_H
#define ASSAY_TESTS_PROVER_CHAINS_CHAIN_H

#include "tests/prover/trial.h"

enum {
    WIDEST_CHAIN_RESULT = 256, // and input
    DRAWS_PER_CHAIN = 16
};

typedef struct {
    unsigned bits;
    const char *decimals[DRAWS_PER_CHAIN];
} ChainInput;

// The body reads the integers %in0, %in1 and so on, and leaves the integer %result.
typedef struct {
    LIST(ChainInput) inputs;
    const char *body;
    unsigned result_bits;
} Chain;

Chain chain_generate(Arena *arena, GRand *random);

#endif
