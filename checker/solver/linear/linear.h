// Decides a formula as linear arithmetic on whole words. Other operations are open: only congruence
// and a few inequalities are known of them, so it may have to give up.
#ifndef ASSAY_CHECKER_SOLVER_LINEAR_LINEAR_H
#define ASSAY_CHECKER_SOLVER_LINEAR_LINEAR_H

#include "checker/solver/budget.h"

typedef struct Linear Linear;

Linear *linear_new(Terms *terms, Term formula, Budget *budget);
void linear_free(Linear *linear);

// As search_run. Once it has given up, it answers SOLVED_UNKNOWN at no cost.
Solved linear_run(Linear *linear, Budget reserve, Model *model);
bool linear_has_given_up(const Linear *linear);

// What linear arithmetic can say of an open operation. TERM_TRUE if nothing.
Term linear_lemma(Terms *terms, Term term);

#endif
