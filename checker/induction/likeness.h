// Guesses, from names and instructions alone, which loop of the source became each of the target's.
#ifndef ASSAY_CHECKER_INDUCTION_LIKENESS_H
#define ASSAY_CHECKER_INDUCTION_LIKENESS_H

#include "checker/induction/plan.h"

void likeness_rank_matches(Plan *plan);

// 2 for the same name, 1 if the target's is the source's with a suffix, and 0 if either is a
// number.
int likeness_of_names(const char *source, const char *target);

#endif
