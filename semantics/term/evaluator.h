// Evaluates a fixed set of terms under many models, without making terms for inner values.
#ifndef ASSAY_SEMANTICS_TERM_EVALUATOR_H
#define ASSAY_SEMANTICS_TERM_EVALUATOR_H

#include "semantics/term/model.h"

typedef struct Evaluator Evaluator;

Evaluator *evaluator_new(Terms *terms, const Term *roots, uint32_t root_count);
void evaluator_free(Evaluator *evaluator);

// The work of one run, in units of about one integer operation.
uint64_t evaluator_cost(const Evaluator *evaluator);

// `overrides`, which may be null, gives variables other constants than the model does.
void evaluator_run(Evaluator *evaluator, Model *model, const TermMap *overrides);

// The last run's value of any term under the roots.
Term evaluator_value(Evaluator *evaluator, Term term);
bool evaluator_holds(const Evaluator *evaluator, Term condition);

// One term under one model.
Term term_evaluate(Model *model, Term term);

#endif
