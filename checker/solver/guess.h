// Local search for a model. To it a division or a float operation is as cheap as an addition.
#ifndef ASSAY_CHECKER_SOLVER_GUESS_H
#define ASSAY_CHECKER_SOLVER_GUESS_H

#include "checker/solver/budget.h"

// Changes `model` only if it finds one.
bool guess_model(Terms *terms, Term formula, uint32_t seed, Budget *budget, Model *model);

#endif
