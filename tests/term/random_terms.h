// Seeded terms that reuse their own parts, so that the patterns of the rewrite rules turn up.
#ifndef ASSAY_TESTS_TERM_RANDOM_TERMS_H
#define ASSAY_TESTS_TERM_RANDOM_TERMS_H

#include "tests/term/term_support.h"

enum {
    REMEMBERED_TERMS = 12
};

typedef struct {
    Terms *terms;
    GRand *random;
    uint32_t input_width, input_count; // other widths are slices and extensions of the inputs
    bool with_functions, with_floats;
    unsigned family; // of operations, to which the term keeps
    Term remembered[REMEMBERED_TERMS];
    uint32_t made;
} TermGenerator;

// Shares no parts with the terms before it.
Term random_term(TermGenerator *generator, uint32_t width, uint32_t depth);

#endif
