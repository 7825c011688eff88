// What an instruction gives for one member of each operand, after the Language Reference.
#ifndef ASSAY_TESTS_PROVER_SETS_OPERATIONS_H
#define ASSAY_TESTS_PROVER_SETS_OPERATIONS_H

#include "tests/prover/sets/set.h"

enum {
    MOST_OPERANDS = 3,
    // In place of a lane of the result:
    LANE_UNDEFINED_BEHAVIOUR = POISON + 1,
    LANE_NOT_MODELLED,
};

// The name of a callee without "llvm.", up to its first type: "uadd.sat".
void intrinsic_stem(const Instruction *call, char *stem, size_t size);

// `stem` is that of a call, and unused otherwise.
Member operate(const Instruction *instruction, const char *stem, const Member *in);

#endif
