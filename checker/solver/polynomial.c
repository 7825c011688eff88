#include "checker/solver/polynomial.h"

#include "semantics/term/fold.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

static size_t size_for(uint32_t count) {
    return sizeof(Polynomial) + count * sizeof(Monomial);
}

static int compare_factors(const void *left, const void *right) {
    const Monomial *a = left;
    const Monomial *b = right;
    for (int i = 0; i < HIGHEST_DEGREE; i++)
        if (a->factors[i] != b->factors[i])
            return a->factors[i] < b->factors[i] ? -1 : 1;
    return 0;
}

// Reorders and overwrites `monomials`.
static const Polynomial *normalise(Arena *arena, uint32_t width, Monomial *monomials,
                                   uint32_t count) {
    qsort(monomials, count, sizeof *monomials, compare_factors);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count;) {
        Monomial sum = monomials[i++];
        while (i < count && compare_factors(&sum, &monomials[i]) == 0)
            sum.coefficient += monomials[i++].coefficient;
        sum.coefficient &= low_mask(width);
        if (sum.coefficient)
            monomials[kept++] = sum;
    }
    if (kept > MOST_MONOMIALS)
        return NULL;
    Polynomial *polynomial = arena_alloc(arena, size_for(kept));
    polynomial->width = width;
    polynomial->count = kept;
    memcpy(polynomial->monomials, monomials, kept * sizeof *monomials);
    return polynomial;
}

const Polynomial *polynomial_of_atom(Arena *arena, uint32_t width, Term atom,
                                     uint64_t coefficient) {
    return normalise(arena, width, &(Monomial){{atom}, coefficient}, 1);
}

const Polynomial *polynomial_add(Arena *arena, const Polynomial *a, uint64_t scale,
                                 const Polynomial *b) {
    if (!a || !b)
        return NULL;
    Monomial monomials[2 * MOST_MONOMIALS];
    memcpy(monomials, a->monomials, a->count * sizeof *monomials);
    for (uint32_t i = 0; i < b->count; i++) {
        monomials[a->count + i] = b->monomials[i];
        monomials[a->count + i].coefficient *= scale;
    }
    return normalise(arena, a->width, monomials, a->count + b->count);
}

static bool multiply_monomials(const Monomial *a, const Monomial *b, Monomial *product) {
    int i = 0;
    int j = 0;
    for (int k = 0; k < HIGHEST_DEGREE; k++)
        product->factors[k] = a->factors[i] > b->factors[j] ? a->factors[i++] : b->factors[j++];
    product->coefficient = a->coefficient * b->coefficient;
    return (i == HIGHEST_DEGREE || !a->factors[i]) && (j == HIGHEST_DEGREE || !b->factors[j]);
}

const Polynomial *polynomial_multiply(Arena *arena, const Polynomial *a, const Polynomial *b) {
    Monomial monomials[4 * MOST_MONOMIALS];
    if (!a || !b || a->count * b->count > G_N_ELEMENTS(monomials))
        return NULL;
    for (uint32_t i = 0; i < a->count; i++)
        for (uint32_t j = 0; j < b->count; j++)
            if (!multiply_monomials(&a->monomials[i], &b->monomials[j],
                                    &monomials[i * b->count + j]))
                return NULL;
    return normalise(arena, a->width, monomials, a->count * b->count);
}

unsigned polynomial_hash(const void *polynomial) {
    return (unsigned)XXH3_64bits(polynomial, size_for(((const Polynomial *)polynomial)->count));
}

int polynomial_equal(const void *a, const void *b) {
    uint32_t count = ((const Polynomial *)a)->count;
    return count == ((const Polynomial *)b)->count && memcmp(a, b, size_for(count)) == 0;
}
