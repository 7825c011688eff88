// The links of a chain.
#ifndef ASSAY_TESTS_PROVER_CHAINS_STEPS_H
#define ASSAY_TESTS_PROVER_CHAINS_STEPS_H

#include "tests/prover/trial.h"

// What a step takes.
typedef enum {
    TAKES_INTEGER = 1,
    TAKES_FLOAT = 2,
    ONLY_VECTORS = 4,
    ONLY_BYTE_PAIRS = 8,
    NO_QUAD = 16, // the C library need not have it
    NO_HALF = 32, // x86 works it out in float, and rounds twice
    NO_VECTORS = 64,
} Takes;

// What it gives, in as many lanes as it takes unless it says otherwise.
typedef enum {
    GIVES_SAME,
    GIVES_LANE,
    GIVES_NARROWER,
    GIVES_WIDER,
    GIVES_INTEGER,
    GIVES_FLOAT,
    GIVES_BITS, // the same, as another type
} Gives;

// In `text`, lines end in `;` and the last is the result. $x is the value so far, and $y and $z are
// inputs of its type $T. $U is the result's type, $B that of a comparison, and $I i32 in as many
// lanes; $t, $u and $i are their mangled forms. $o is one of the `variants`, $w the width as a
// constant, $k a shuffle's mask, $n the number of a lane; [C] is the constant C in each lane.
typedef struct {
    unsigned takes;
    Gives gives;
    const char *variants, *text;
} Step;

const Step *random_step(GRand *random);

#endif
