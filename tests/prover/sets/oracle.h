// Decides refinement by enumerating all inputs and all choices. It shares no code with semantics/.
#ifndef ASSAY_TESTS_PROVER_SETS_ORACLE_H
#define ASSAY_TESTS_PROVER_SETS_ORACLE_H

#include "ir/module.h"

typedef struct {
    bool is_known;                                 // else the pair is too large, and all is false
    bool adds_undefined_behaviour, adds_poison;    // on an input where the source is defined
    unsigned inputs, defined_inputs, wrong_inputs; // counts
} Truth;

Truth enumerate_pair(const Function *source, const Function *target, bool undef_arguments);

#endif
