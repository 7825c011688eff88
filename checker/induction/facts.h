// Candidates for the arithmetic that holds at a point, over its raw terms. Most are false.
#ifndef ASSAY_CHECKER_INDUCTION_FACTS_H
#define ASSAY_CHECKER_INDUCTION_FACTS_H

#include "checker/induction/station.h"

TermList facts_suggest(Point *point);

// Numbers that each lap of the source may make smaller, as unsigned.
TermList facts_suggest_measures(Point *point);

#endif
