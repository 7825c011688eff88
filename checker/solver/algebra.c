#include "checker/solver/algebra.h"

#include "checker/solver/polynomial.h"
#include "checker/solver/propagate.h"
#include "semantics/term/build.h"

#include <glib.h>

enum {
    TICKS_PER_MONOMIAL = 200
};

typedef struct {
    Terms *terms;
    Budget *budget;
    Arena *arena;
    GHashTable *by_term;       // the expansions of the terms that are no atoms
    GHashTable *by_polynomial; // the first term with each expansion
    GHashTable *equations;     // the first with each difference
} Algebra;

static const Polynomial *constant(Algebra *algebra, uint32_t width, uint64_t value) {
    return polynomial_of_atom(algebra->arena, width, NO_TERM, value);
}

// A term that has not been expanded is an atom.
static const Polynomial *known(Algebra *algebra, Term term) {
    uint32_t width = term_width(algebra->terms, term);
    if (term_is_constant(algebra->terms, term))
        return constant(algebra, width, *term_words(algebra->terms, term));
    const Polynomial *expansion = g_hash_table_lookup(algebra->by_term, GUINT_TO_POINTER(term));
    return expansion ? expansion : polynomial_of_atom(algebra->arena, width, term, 1);
}

static const Polynomial *expand_shift(Algebra *algebra, Term a, Term amount) {
    Terms *terms = algebra->terms;
    Term power = term_binary(terms, TERM_SHL, term_like(terms, a, 1), amount);
    return polynomial_multiply(algebra->arena, known(algebra, a), known(algebra, power));
}

static const Polynomial *expand_remainder(Algebra *algebra, TermOp division, Term a, Term b) {
    const Polynomial *quotient = known(algebra, term_binary(algebra->terms, division, a, b));
    return polynomial_add(algebra->arena, known(algebra, a), UINT64_MAX,
                          polynomial_multiply(algebra->arena, quotient, known(algebra, b)));
}

static const Polynomial *expand_concatenation(Algebra *algebra, TermShape shape) {
    Terms *terms = algebra->terms;
    Term low = shape.operands[1];
    if (!term_is_constant(terms, low))
        return NULL;
    const Polynomial *high = known(algebra, term_zext(terms, shape.operands[0], shape.width));
    return polynomial_add(algebra->arena, constant(algebra, shape.width, *term_words(terms, low)),
                          (uint64_t)1 << term_width(terms, low), high);
}

// Null for an atom.
static const Polynomial *expand(Algebra *algebra, TermShape shape) {
    Arena *arena = algebra->arena;
    Term a = shape.operands[0];
    Term b = shape.operands[1];
    switch (shape.op) {
    case TERM_ADD:
        return polynomial_add(arena, known(algebra, a), 1, known(algebra, b));
    case TERM_MUL:
        return polynomial_multiply(arena, known(algebra, a), known(algebra, b));
    case TERM_NOT:
        return polynomial_add(arena, constant(algebra, shape.width, UINT64_MAX), UINT64_MAX,
                              known(algebra, a));
    case TERM_SHL:
        return expand_shift(algebra, a, b);
    case TERM_UREM:
        return expand_remainder(algebra, TERM_UDIV, a, b);
    case TERM_SREM:
        return expand_remainder(algebra, TERM_SDIV, a, b);
    case TERM_CONCAT:
        return expand_concatenation(algebra, shape);
    default:
        return NULL;
    }
}

// The constant or the atom that the polynomial is, if it is one.
static Term as_leaf(Terms *terms, const Polynomial *polynomial) {
    if (polynomial->count != 1)
        return polynomial->count ? NO_TERM : term_zero(terms, polynomial->width);
    const Monomial *only = polynomial->monomials;
    if (!only->factors[0])
        return term_unsigned(terms, polynomial->width, only->coefficient);
    return only->coefficient == 1 && !only->factors[1] ? only->factors[0] : NO_TERM;
}

static bool has_polynomials(const Terms *terms, Term term) {
    return term_width(terms, term) > 1 && term_width(terms, term) <= 64;
}

// Equations with one difference between their sides are one, such as those of the n-th bytes of two
// accesses.
static Term merge_equation(Algebra *algebra, Term equation, TermShape shape) {
    Terms *terms = algebra->terms;
    if (!has_polynomials(terms, shape.operands[0]))
        return equation;
    const Polynomial *left = known(algebra, shape.operands[0]);
    const Polynomial *right = known(algebra, shape.operands[1]);
    const Polynomial *difference = polynomial_add(algebra->arena, left, UINT64_MAX, right);
    if (!difference)
        return equation;
    *algebra->budget -= (int64_t)(difference->count + 2) * TICKS_PER_MONOMIAL;
    Term leaf = as_leaf(terms, difference);
    if (leaf && term_is_constant(terms, leaf))
        return term_is_zero(terms, leaf);
    if (difference->monomials[difference->count - 1].coefficient >> (difference->width - 1))
        difference = polynomial_add(algebra->arena, right, UINT64_MAX, left);
    Term first = GPOINTER_TO_UINT(g_hash_table_lookup(algebra->equations, difference));
    if (!first)
        g_hash_table_insert(algebra->equations, (void *)difference, GUINT_TO_POINTER(equation));
    return first ? first : equation;
}

// `shape` equals the term, and its operands have been expanded.
static Term representative(Algebra *algebra, Term term, TermShape shape) {
    Terms *terms = algebra->terms;
    const Polynomial *expansion = has_polynomials(terms, term) ? expand(algebra, shape) : NULL;
    if (!expansion)
        return term;
    *algebra->budget -= (int64_t)(expansion->count + 2) * TICKS_PER_MONOMIAL;
    Term first = as_leaf(terms, expansion);
    if (!first)
        first = GPOINTER_TO_UINT(g_hash_table_lookup(algebra->by_polynomial, expansion));
    if (first || term_is_constant(terms, term))
        return first ? first : term;
    g_hash_table_insert(algebra->by_term, GUINT_TO_POINTER(term), (void *)expansion);
    g_hash_table_insert(algebra->by_polynomial, (void *)expansion, GUINT_TO_POINTER(term));
    return term;
}

static Term rebuild(void *context, Term original, TermShape shape) {
    Algebra *algebra = context;
    Terms *terms = algebra->terms;
    Term rebuilt = remake(terms, original, shape);
    if (term_is_constant(terms, rebuilt) || *algebra->budget <= 0)
        return rebuilt;
    // A remainder that is spelled out in a product becomes the remainder, which has better lemmas.
    if (shape.op == TERM_UDIV || shape.op == TERM_SDIV) {
        TermShape remainder = shape;
        remainder.op = shape.op == TERM_UDIV ? TERM_UREM : TERM_SREM;
        representative(algebra, term_make(terms, remainder), remainder);
    }
    return shape.op == TERM_EQ ? merge_equation(algebra, rebuilt, shape)
                               : representative(algebra, rebuilt, shape);
}

Term merge_equal_polynomials(Terms *terms, Term root, Budget *budget) {
    Algebra algebra = {terms,
                       budget,
                       arena_new(),
                       g_hash_table_new(NULL, NULL),
                       g_hash_table_new(polynomial_hash, polynomial_equal),
                       g_hash_table_new(polynomial_hash, polynomial_equal)};
    TermRewriter rewriter = {.rebuild = rebuild, .context = &algebra};
    root = term_rewrite(terms, &rewriter, root);
    *budget -= (int64_t)rewriter.done.count * 3 * TICKS_PER_TERM_VISITED;
    term_map_clear(&rewriter.done);
    g_hash_table_destroy(algebra.by_term);
    g_hash_table_destroy(algebra.by_polynomial);
    g_hash_table_destroy(algebra.equations);
    arena_free(algebra.arena);
    return root;
}
