#include "semantics/values/real_polynomial.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_MONOMIALS = 256,
    MOST_SPELLED_MONOMIALS = 24,
    MOST_POWERS = 16
};

// Far more precise than any format of the IR.
static const FloatFormat COEFFICIENTS = {256, 19};

typedef struct {
    Term atom;
    int32_t exponent;
} Power;

// In order of atom, and zero after the last.
typedef struct {
    Power powers[MOST_POWERS];
} Product;

typedef struct {
    Product product;
    Term coefficient;
} Monomial;

struct RealPolynomial {
    LIST(Monomial) monomials; // in order of product, none with a zero coefficient
};

static bool accumulate(Terms *terms, RealPolynomial *sum, Monomial monomial) {
    uint32_t at = 0, count = sum->monomials.count;
    int order = 1;
    while (at < count && (order = memcmp(&sum->monomials.items[at].product, &monomial.product,
                                         sizeof(Product))) < 0)
        at++;
    if (at == count || order > 0) {
        LIST_PUSH(terms->arena, sum->monomials, monomial);
        memmove(&sum->monomials.items[at + 1], &sum->monomials.items[at],
                (count - at) * sizeof monomial);
    } else {
        monomial.coefficient = float_add(terms, COEFFICIENTS, monomial.coefficient,
                                         sum->monomials.items[at].coefficient);
    }
    Monomial *place = &sum->monomials.items[at];
    *place = monomial;
    if (float_is_zero(terms, COEFFICIENTS, monomial.coefficient) == TERM_TRUE)
        memmove(place, place + 1, (--sum->monomials.count - at) * sizeof monomial);
    return sum->monomials.count <= MOST_MONOMIALS;
}

static const RealPolynomial *of_monomial(Terms *terms, Monomial monomial) {
    RealPolynomial *result = ARENA_NEW(terms->arena, RealPolynomial);
    accumulate(terms, result, monomial);
    return result;
}

static Term one(Terms *terms) {
    return float_of_double(terms, COEFFICIENTS, 1);
}

const RealPolynomial *real_of_atom(Terms *terms, Term atom) {
    return of_monomial(terms, (Monomial){{{{atom, 1}}}, one(terms)});
}

const RealPolynomial *real_of_constant(Terms *terms, FloatFormat format, Term finite) {
    return of_monomial(
        terms, (Monomial){.coefficient = float_convert(terms, COEFFICIENTS, format, finite)});
}

const RealPolynomial *real_add(Terms *terms, const RealPolynomial *a, const RealPolynomial *b) {
    if (!a || !b)
        return NULL;
    RealPolynomial *sum = ARENA_NEW(terms->arena, RealPolynomial);
    for (uint32_t i = 0; i < a->monomials.count; i++)
        LIST_PUSH(terms->arena, sum->monomials, a->monomials.items[i]);
    for (uint32_t i = 0; i < b->monomials.count; i++)
        if (!accumulate(terms, sum, b->monomials.items[i]))
            return NULL;
    return sum;
}

static bool multiply_by_power(Product *product, Power power) {
    Power *powers = product->powers;
    uint32_t at = 0;
    if (powers[MOST_POWERS - 1].atom)
        return false;
    while (powers[at].atom && powers[at].atom < power.atom)
        at++;
    size_t rest = (MOST_POWERS - 1 - at) * sizeof power;
    if (powers[at].atom != power.atom) {
        memmove(&powers[at + 1], &powers[at], rest);
        powers[at] = power;
        return true;
    }
    if (__builtin_add_overflow(powers[at].exponent, power.exponent, &powers[at].exponent))
        return false;
    if (!powers[at].exponent)
        memmove(&powers[at], &powers[at + 1], rest);
    return true;
}

const RealPolynomial *real_multiply(Terms *terms, const RealPolynomial *a,
                                    const RealPolynomial *b) {
    if (!a || !b || a->monomials.count * b->monomials.count > 4 * MOST_MONOMIALS)
        return NULL;
    RealPolynomial *sum = ARENA_NEW(terms->arena, RealPolynomial);
    for (uint32_t i = 0; i < a->monomials.count * b->monomials.count; i++) {
        Monomial monomial = a->monomials.items[i / b->monomials.count];
        const Monomial *factor = &b->monomials.items[i % b->monomials.count];
        monomial.coefficient =
            float_multiply(terms, COEFFICIENTS, monomial.coefficient, factor->coefficient);
        for (uint32_t j = 0; j < MOST_POWERS && factor->product.powers[j].atom; j++)
            if (!multiply_by_power(&monomial.product, factor->product.powers[j]))
                return NULL;
        if (!accumulate(terms, sum, monomial))
            return NULL;
    }
    return sum;
}

const RealPolynomial *real_negate(Terms *terms, const RealPolynomial *a) {
    return real_multiply(terms, a,
                         real_of_constant(terms, COEFFICIENTS, float_negate(terms, one(terms))));
}

const RealPolynomial *real_invert(Terms *terms, const RealPolynomial *a) {
    if (!a || a->monomials.count != 1)
        return NULL;
    Monomial inverse = a->monomials.items[0];
    inverse.coefficient = float_divide(terms, COEFFICIENTS, one(terms), inverse.coefficient);
    for (uint32_t i = 0; i < MOST_POWERS; i++)
        inverse.product.powers[i].exponent = -inverse.product.powers[i].exponent;
    return of_monomial(terms, inverse);
}

// The identity is a constant that spells out the monomials.
Term real_identity(Terms *terms, FloatFormat format, const RealPolynomial *a) {
    uint32_t word_count = (uint32_t)((a->monomials.count * sizeof(Monomial) + 7) / 8 + 1);
    uint64_t *words = ARENA_ARRAY(terms->arena, uint64_t, word_count);
    words[0] = term_float_parameter(format.exponent_bits, format.width);
    for (uint32_t i = 0; i < a->monomials.count; i++) {
        Monomial rounded = a->monomials.items[i];
        rounded.coefficient = float_convert(terms, format, COEFFICIENTS, rounded.coefficient);
        memcpy((char *)&words[1] + i * sizeof rounded, &rounded, sizeof rounded);
    }
    return term_from_words(terms, 64 * word_count, words);
}

Term real_as_constant(Terms *terms, FloatFormat format, const RealPolynomial *a) {
    if (!a->monomials.count)
        return term_zero(terms, format.width);
    if (a->monomials.count > 1 || a->monomials.items[0].product.powers[0].atom)
        return NO_TERM;
    return float_convert(terms, format, COEFFICIENTS, a->monomials.items[0].coefficient);
}

static uint32_t degree_of(const Product *product) {
    uint32_t degree = 0;
    for (uint32_t i = 0; i < MOST_POWERS; i++)
        degree += (uint32_t)MIN(abs(product->powers[i].exponent), MOST_POWERS + 1);
    return degree;
}

static Term rounded_towards(Terms *terms, FloatFormat format, Term coefficient, TermMap *known) {
    static const int STEPS[] = {0, 1, -1, 2, -2};
    Term rounded = float_convert(terms, format, COEFFICIENTS, coefficient);
    Term magnitude = float_abs(terms, rounded);
    bool is_exact = float_convert(terms, COEFFICIENTS, format, rounded) == coefficient;
    for (size_t i = 0; !is_exact && i < G_N_ELEMENTS(STEPS); i++) {
        Term neighbour = term_add(terms, magnitude, term_like(terms, magnitude, STEPS[i]));
        if (term_map_get(known, neighbour))
            return float_with_sign(terms, neighbour, term_sign(terms, rounded));
    }
    term_map_put(known, magnitude, 1);
    return rounded;
}

const RealPolynomial *real_rounded(Terms *terms, FloatFormat format, const RealPolynomial *a,
                                   TermMap *known) {
    if (!a || a->monomials.count > MOST_SPELLED_MONOMIALS)
        return NULL;
    RealPolynomial *result = ARENA_NEW(terms->arena, RealPolynomial);
    for (uint32_t i = 0; i < a->monomials.count; i++) {
        Monomial monomial = a->monomials.items[i];
        Term rounded = rounded_towards(terms, format, monomial.coefficient, known);
        if (degree_of(&monomial.product) > MOST_POWERS ||
            float_in_classes(terms, format, rounded,
                             CLASS_NEGATIVE_NORMAL | CLASS_POSITIVE_NORMAL) != TERM_TRUE)
            return NULL;
        monomial.coefficient = float_convert(terms, COEFFICIENTS, format, rounded);
        LIST_PUSH(terms->arena, result->monomials, monomial);
    }
    return result;
}

bool real_is_atom(Terms *terms, const RealPolynomial *a) {
    const Monomial *only = a->monomials.items;
    return a->monomials.count == 1 && only->coefficient == one(terms) &&
           only->product.powers[0].exponent == 1 && !only->product.powers[1].atom;
}

static bool keeps(const RealPolynomial *whole, Power power) {
    for (uint32_t i = 0; i < whole->monomials.count; i++) {
        const Power *powers = whole->monomials.items[i].product.powers;
        for (uint32_t j = 0; j < MOST_POWERS && powers[j].atom; j++)
            if (powers[j].atom == power.atom && (power.exponent > 0 || powers[j].exponent < 0))
                return true;
    }
    return false;
}

bool real_loses_atom(const RealPolynomial *part, const RealPolynomial *whole) {
    for (uint32_t i = 0; i < part->monomials.count; i++) {
        const Power *powers = part->monomials.items[i].product.powers;
        for (uint32_t j = 0; j < MOST_POWERS && powers[j].atom; j++)
            if (!keeps(whole, powers[j]))
                return true;
    }
    return false;
}

static Term monomial_as_term(Terms *terms, FloatFormat format, const Monomial *monomial) {
    Term result = float_convert(terms, format, COEFFICIENTS, monomial->coefficient);
    for (uint32_t i = 0; i < MOST_POWERS; i++) {
        Power power = monomial->product.powers[i];
        for (int32_t j = 0; j < abs(power.exponent); j++)
            result = (power.exponent > 0 ? float_multiply : float_divide)(
                terms, format, result, float_up_to_nan(terms, format, power.atom));
    }
    return result;
}

Term real_as_term(Terms *terms, FloatFormat format, const RealPolynomial *a) {
    if (!a->monomials.count)
        return term_zero(terms, format.width);
    if (real_is_atom(terms, a))
        return a->monomials.items->product.powers->atom;
    Term sum = monomial_as_term(terms, format, a->monomials.items);
    for (uint32_t i = 1; i < a->monomials.count; i++)
        sum =
            float_add(terms, format, sum, monomial_as_term(terms, format, &a->monomials.items[i]));
    return float_with_nan(terms, format, sum, float_quiet_nan(terms, format));
}
