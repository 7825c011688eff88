// Runs a term on values that the caller writes in place. Unlike an Evaluator it makes no terms,
// so it suits thousands of runs.
#ifndef ASSAY_CHECKER_SOLVER_SIMULATION_H
#define ASSAY_CHECKER_SOLVER_SIMULATION_H

#include "checker/solver/budget.h"
#include "semantics/term/fold.h"

typedef struct Step {
    Term term;
    TermShape shape;
    const struct Step *operands[3];
    Bits operand_values[3];
    uint64_t *value;
} Step;

typedef struct {
    Step *steps; // operands first; constants have their values, and all else starts as zero
    uint32_t count;
    uint64_t *words;
    Budget cost; // of running all steps
} Simulation;

Simulation simulation_new(Terms *terms, Term root);
void simulation_free(Simulation *simulation);

static inline bool step_is_symbol(const Step *step) {
    return step->shape.op == TERM_VARIABLE || step->shape.op == TERM_APPLY;
}

static inline size_t step_size(const Step *step) {
    return words_for(step->shape.width) * sizeof *step->value;
}

// Leaves constants and symbols alone.
static inline void step_run(const Step *step) {
    if (step->shape.op > TERM_READING)
        fold(&step->shape, step->operand_values, step->value);
}

// Clears the bits above the width.
static inline void step_trim(const Step *step) {
    step->value[(step->shape.width - 1) / 64] &= low_mask((step->shape.width - 1) % 64 + 1);
}

#endif
