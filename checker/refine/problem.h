// Refinement as formulas. The target refines the source if, for all inputs and choices of the
// target, some choices of the source either reach an excuse or make every obligation hold. Each
// obligation and the excuse get the target's readings of undef first, and then readings of their
// own for the source.
#ifndef ASSAY_CHECKER_REFINE_PROBLEM_H
#define ASSAY_CHECKER_REFINE_PROBLEM_H

#include "checker/outcome.h"
#include "semantics/calls/views.h"

typedef struct {
    Reason reason;
    Term fails;
    // If set, a failure is no counterexample, since it rests on this, which is not modelled.
    const char *doubt;
    // What it is about, for the report.
    const Hazard *hazard;     // of the target
    const CallSite *calls[2]; // by side; either may be null
    uint32_t argument;        // of the calls, from 1
    Lane place;               // in memory; it has no provenance in a byval copy
    bool is_about_lifetime;
    bool is_about_exception; // the calls are where each side lets one out
    Lane source, target;     // the values that are compared; their readings are still bound
} Obligation;

typedef struct {
    World *world;
    const Behaviour *source, *target;
    LIST(Obligation) obligations, doubts;
    Term undefined; // the source has undefined behaviour, or the environment is impossible
    Term cut_off;   // either side goes past the loop bound
    Term excuse;
    bool compares_provenance;
    Term doubtful;            // some obligation with a doubt fails
    TermRewriter lowering[2]; // by side
    TermMap reading_of;       // from a variable to the reading that it stands for
} Problem;

Problem *problem_new(World *world, const Behaviour *source, const Behaviour *target);
void problem_free(Problem *problem);

// Works out the excuse again, for the facts that further obligations have brought.
void problem_sum_up(Problem *problem);

// The term with a variable of that side in the place of each reading.
Term problem_lower(Problem *problem, Side side, Term term);

// The variable of that side for a reading.
Term problem_reading_variable(Problem *problem, Side side, Term reading);

// Adds the obligation, unless it cannot fail.
void problem_require(Problem *problem, Obligation obligation);

// Where `when` holds, the target's set of values is within the source's.
void problem_require_refinement(Problem *problem, Obligation about, ViewKind kind, Term when,
                                Lane source, Lane target);

#endif
