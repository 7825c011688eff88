// The source's side of the game: given an input on which every strategy fails, find a better one.
#ifndef ASSAY_CHECKER_REFINE_RESPONSE_H
#define ASSAY_CHECKER_REFINE_RESPONSE_H

#include "checker/refine/strategy.h"
#include "checker/solver/solver.h"

typedef LIST(Model *) Samples;

typedef struct {
    Problem *problem;
    Solver *solver;
    int64_t *work;
    LIST(Strategy *) strategies; // the n-th faces copy n of the target's readings
    Samples samples;             // what a good witness should serve, besides the input at hand
} Defence;

typedef enum {
    RESPONSE_FOUND,
    RESPONSE_NONE, // no choices and readings of the source match the target or reach an excuse
    RESPONSE_UNKNOWN,
} Response;

// Every strategy fails.
Term defence_fails(Defence *defence);

// Strengthens the defence. With RESPONSE_NONE, `culprit` is an obligation that the input breaks.
Response defence_respond(Defence *defence, Model *input, const Obligation **culprit);

#endif
