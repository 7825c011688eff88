// States terms of up to 64 bits in a system. What is not linear becomes an open unknown, so every
// model of a formula is a solution of its system.
#ifndef ASSAY_CHECKER_SOLVER_LINEAR_TRANSLATION_H
#define ASSAY_CHECKER_SOLVER_LINEAR_TRANSLATION_H

#include "checker/solver/linear/system.h"

enum {
    WIDEST_WORD = 64
};

typedef struct {
    Wire wire;           // of a truth value
    const Form *residue; // of a word: congruent to it
    const Form *value;   // the word, signed or not as all of its width are
} Word;

typedef struct {
    Terms *terms;
    System *system;
    int32_t sign_votes[WIDEST_WORD + 1]; // by width; negative where unsigned values suit better
    LIST(Word) words;
    TermMap positions; // in `words`, from one
    TermList flags;    // the variables of one bit
} Translation;

// The formula only guides which words are taken as signed.
Translation translation_new(Terms *terms, System *system, Term formula);
void translation_free(Translation *translation);

// For a term of one bit. WIRE_TRUE, which asserts nothing, if the budget ends first.
Wire translate(Translation *translation, Term term);

// The same, if it has been translated.
Wire translation_wire(const Translation *translation, Term term);

// What an open term computes: itself, or the operation too wide for a word of which it is a slice.
Term open_operation(const Terms *terms, Term open);

// The constant that an operand of such an operation is in the simplex's last solution.
Term translation_value(Translation *translation, Term operand);

#endif
