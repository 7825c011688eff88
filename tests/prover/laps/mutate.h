// Small edits to the text of a function, as a faulty pass might make.
#ifndef ASSAY_TESTS_PROVER_LAPS_MUTATE_H
#define ASSAY_TESTS_PROVER_LAPS_MUTATE_H

#include "ir/module.h"

// The module defines @f, as opt prints it. The mutant is well formed.
Module *mutate_loops(const Module *module, GRand *random);

#endif
