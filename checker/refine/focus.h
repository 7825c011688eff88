// Asks about one goal with only those premises that speak of it. In a large function most say that
// some far access is defined, and a model of them all is much harder to find than the proof.
#ifndef ASSAY_CHECKER_REFINE_FOCUS_H
#define ASSAY_CHECKER_REFINE_FOCUS_H

#include "checker/solver/solver.h"

typedef struct {
    Terms *terms;
    Solver *solver;
    TermList premises;
    uint32_t size;  // of them all, in terms
    TermMap useful; // those that an earlier goal needed
} Focus;

// `premise` is a conjunction.
Focus focus_new(Terms *terms, Solver *solver, Term premise);
void focus_free(Focus *focus);

// Whether the premises are too many to be taken all at once.
bool focus_is_needed(const Focus *focus);

// SOLVED_UNSAT is certain. On SOLVED_SAT the model, which the caller clears, may break a premise
// that has little in common with the goal.
Solved focus_ask(Focus *focus, const char *name, Term goal, int64_t *work, Model *model);

#endif
