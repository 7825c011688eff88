// Where poison comes from in a concrete run.
#ifndef ASSAY_CHECKER_EXPLAIN_POISON_H
#define ASSAY_CHECKER_EXPLAIN_POISON_H

#include "checker/explain/slice.h"

#define ANY_LANE UINT32_MAX

// The moments that poison goes through to reach an operand, the latest first.
typedef struct {
    Moments moments;
    const Value *input; // the argument or constant that it starts from; null if a moment makes it
} PoisonTrail;

bool lanes_have_poison(ConcreteRun *run, Lanes lanes);

// `lane` is tried first, and may be ANY_LANE.
PoisonTrail poison_follow(ConcreteRun *run, const Moment *user, uint32_t operand, uint32_t lane);

// Why a moment makes poison of operands that have none: "overflows".
const char *poison_reason(ConcreteRun *run, const Moment *moment);

#endif
