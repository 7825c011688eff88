// Decides whether one function refines another.
#ifndef ASSAY_CHECKER_REFINE_REFINE_H
#define ASSAY_CHECKER_REFINE_REFINE_H

#include "checker/outcome.h"
#include "checker/solver/stats.h"
#include "ir/module.h"
#include "semantics/options.h"

// Asks for the simplest counterexample. `announce` gets the first one before the search begins.
typedef struct {
    void (*announce)(void *context, const Outcome *outcome);
    void *context;
} Simplifying;

typedef struct {
    SemanticsOptions semantics;
    double timeout;          // seconds; scales the budgets of work, and is not itself enforced here
    unsigned unroll;         // 0 for the default
    Simplifying simplifying; // zero to keep the first counterexample
    const char *dump_prefix; // as for solver_dump_to
    SolverStats *stats;      // as for solver_count_in
} RefineOptions;

// Both functions are verified definitions. The solver may overrun any limit or abort, so a caller
// that must survive runs this in a process of its own.
Outcome refine_check(Arena *arena, const Function *source, const Function *target,
                     const RefineOptions *options);

#endif
