// The inputs of a counterexample: arguments, blocks, the bytes read, and what callees do.
#ifndef ASSAY_CHECKER_EXPLAIN_ENVIRONMENT_H
#define ASSAY_CHECKER_EXPLAIN_ENVIRONMENT_H

#include "checker/explain/run.h"
#include "checker/outcome.h"

// Comes first, so that blocks are named in the order of the arguments.
void environment_describe_arguments(ConcreteRun *run, Counterexample *example);

// Comes last, when all that will be read has been. `runs` is by side.
void environment_describe_rest(ConcreteRun *runs, Counterexample *example);

#endif
