// Polynomials over terms, with coefficients modulo two to the power of a width of at most 64.
#ifndef ASSAY_CHECKER_SOLVER_POLYNOMIAL_H
#define ASSAY_CHECKER_SOLVER_POLYNOMIAL_H

#include "semantics/term/term.h"

enum {
    HIGHEST_DEGREE = 18,
    MOST_MONOMIALS = 128
};

typedef struct {
    Term factors[HIGHEST_DEGREE]; // newest first, then NO_TERM
    uint64_t coefficient;
} Monomial;

// In normal form: equal polynomials have equal bytes.
typedef struct {
    uint32_t width, count;
    Monomial monomials[];
} Polynomial;

// coefficient * atom, or the coefficient alone if `atom` is NO_TERM.
const Polynomial *polynomial_of_atom(Arena *arena, uint32_t width, Term atom, uint64_t coefficient);

// a + scale * b, and a * b. Null if an operand is null, or the result passes the limits above.
const Polynomial *polynomial_add(Arena *arena, const Polynomial *a, uint64_t scale,
                                 const Polynomial *b);
const Polynomial *polynomial_multiply(Arena *arena, const Polynomial *a, const Polynomial *b);

// For a GHashTable.
unsigned polynomial_hash(const void *polynomial);
int polynomial_equal(const void *a, const void *b);

#endif
