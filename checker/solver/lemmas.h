// Facts about dear operations that cost far less than their circuits. Each holds for all operands.
#ifndef ASSAY_CHECKER_SOLVER_LEMMAS_H
#define ASSAY_CHECKER_SOLVER_LEMMAS_H

#include "semantics/term/term.h"

typedef enum {
    LEMMA_BASIC,   // about the operation and its operands
    LEMMA_LINKING, // ties it to other dear operations, which congruence may match with the
                   // formula's
    LEMMA_TIERS,
} LemmaTier;

// TERM_TRUE when the tier has nothing to say.
Term integer_lemma(Terms *terms, Term term, LemmaTier tier);
Term float_lemma(Terms *terms, Term term, LemmaTier tier);

// A conjunction in the making.
typedef struct {
    Terms *terms;
    Term all;
} Facts;

void facts_add(Facts *facts, Term premise, Term conclusion);
void facts_add_equal(Facts *facts, Term premise, Term a, Term b);

#endif
