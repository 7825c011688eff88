// Runs a function on sets. Each use of a value picks any member of its set; a freeze picks once.
#ifndef ASSAY_TESTS_PROVER_SETS_INTERPRETER_H
#define ASSAY_TESTS_PROVER_SETS_INTERPRETER_H

#include "tests/prover/choices.h"
#include "tests/prover/sets/set.h"

typedef enum {
    RUN_GOES_ON,
    RUN_RETURNS,
    RUN_UNDEFINED,
    RUN_GIVEN_UP, // out of work, or at something that is not modelled
} RunEnd;

typedef struct {
    RunEnd end;
    LaneSet lanes[2];
} RunResult;

RunResult run_on_sets(const Function *function, const Set *arguments, Choices *choices,
                      int64_t *work);

#endif
