// Decides refinement by enumerating all inputs and all choices. It shares no code with semantics/.
#ifndef ASSAY_TESTS_PROVER_SETS_ORACLE_H
#define ASSAY_TESTS_PROVER_SETS_ORACLE_H

#include "ir/module.h"

typedef struct {
    bool is_known;                                 // else the pair is too large, and all is false
    bool adds_undefined_behaviour, adds_poison;    // on an input where the source is defined
    unsigned inputs, defined_inputs, wrong_inputs; // counts
} Truth;

// All that a function may do, on each of its inputs.
typedef struct Repertoire Repertoire;

// It lives as long as the function. Null if that is too large.
const Repertoire *repertoire_of(const Function *function, bool undef_arguments);

// Either may be null.
Truth repertoires_compare(const Repertoire *source, const Repertoire *target);

#endif
