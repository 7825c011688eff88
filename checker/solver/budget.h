// What each step of solving costs. A tick is about a nanosecond on a current core.
#ifndef ASSAY_CHECKER_SOLVER_BUDGET_H
#define ASSAY_CHECKER_SOLVER_BUDGET_H

#include "checker/solver/solver.h"

// The ticks that are left; it may fall below zero.
typedef int64_t Budget;

enum {
    TICKS_PER_WORK = 1000000000 / WORK_PER_SECOND,
    TICKS_PER_TERM_BUILT = 400,
    TICKS_PER_TERM_VISITED = 60,
    TICKS_PER_WIRE = 5,
    TICKS_PER_GATE_BUILT = 80,
    TICKS_PER_GATE_EVALUATED = 10,
    TICKS_PER_CLAUSE = 400,
    // The least that solving with a gate costs: its clauses, and a few passes over them.
    TICKS_PER_GATE_SOLVED = 4000,
};

#endif
