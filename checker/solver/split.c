#include "checker/solver/split.h"

#include "checker/solver/propagate.h"
#include "semantics/term/build.h"

// Deciding a variable removes it, while deciding another condition leaves it as a fact.
enum {
    WEIGHT_OF_VARIABLE = 4
};

// The terms under a formula, numbered from zero in order of id.
typedef struct {
    Term *nodes;
    uint32_t count;
    TermMap positions; // from one
} Listing;

static Listing list_terms(Terms *terms, Term formula, Budget *budget) {
    Listing listing = {0};
    listing.nodes = term_collect(terms, &formula, 1, 0, &listing.count);
    for (uint32_t i = 0; i < listing.count; i++)
        term_map_put(&listing.positions, listing.nodes[i], i + 1);
    *budget -= (int64_t)listing.count * 4 * TICKS_PER_TERM_VISITED;
    return listing;
}

static uint32_t index_of(const Listing *listing, Term term) {
    return term_map_get(&listing->positions, term) - 1;
}

static void listing_free(Listing *listing) {
    g_free(listing->nodes);
    term_map_clear(&listing->positions);
}

// Union-find with path halving.
static uint32_t find(uint32_t *parents, uint32_t index) {
    while (parents[index] != index)
        index = parents[index] = parents[parents[index]];
    return index;
}

static void unite(uint32_t *parents, uint32_t a, uint32_t b) {
    uint32_t root = find(parents, a);
    parents[root] = find(parents, b);
}

// Joins each term under a conjunct with its operands, and applications of one function.
static void join_related(Terms *terms, const Listing *listing, const GArray *conjuncts,
                         uint32_t *parents) {
    g_autofree bool *is_under = g_new0(bool, listing->count);
    for (uint32_t i = 0; i < conjuncts->len; i++)
        is_under[index_of(listing, g_array_index(conjuncts, Term, i))] = true;
    TermMap applications = {0};
    for (uint32_t i = listing->count; i--;) {
        TermShape shape = term_shape(terms, listing->nodes[i]);
        for (uint32_t j = 0; is_under[i] && j < term_op_arity(shape.op); j++) {
            if (term_is_constant(terms, shape.operands[j]))
                continue;
            is_under[index_of(listing, shape.operands[j])] = true;
            unite(parents, i, index_of(listing, shape.operands[j]));
        }
        if (shape.op != TERM_APPLY)
            continue;
        Term other = term_map_get(&applications, shape.parameter + 1);
        if (other)
            unite(parents, i, index_of(listing, other));
        term_map_put(&applications, shape.parameter + 1, listing->nodes[i]);
    }
    term_map_clear(&applications);
}

Term largest_component(Terms *terms, Term formula, Term *rest, Budget *budget) {
    Listing listing = list_terms(terms, formula, budget);
    g_autoptr(GArray) conjuncts = conjuncts_of(terms, formula);
    g_autofree uint32_t *parents = g_new(uint32_t, listing.count);
    g_autofree uint32_t *sizes = g_new0(uint32_t, listing.count);
    for (uint32_t i = 0; i < listing.count; i++)
        parents[i] = i;
    join_related(terms, &listing, conjuncts, parents);
    for (uint32_t i = 0; i < listing.count; i++)
        sizes[find(parents, i)]++;
    uint32_t largest = find(parents, index_of(&listing, g_array_index(conjuncts, Term, 0)));
    for (uint32_t i = 0; i < listing.count; i++)
        largest = sizes[i] > sizes[largest] ? i : largest;
    Term parts[2] = {TERM_TRUE, TERM_TRUE};
    for (uint32_t i = 0; i < conjuncts->len; i++) {
        Term conjunct = g_array_index(conjuncts, Term, i);
        Term *part = &parts[find(parents, index_of(&listing, conjunct)) == largest];
        *part = term_and(terms, *part, conjunct);
    }
    listing_free(&listing);
    *rest = parts[false];
    return *rest == TERM_TRUE ? formula : parts[true];
}

static bool is_disjunction(const Terms *terms, Term term) {
    return term_op(terms, term) == TERM_NOT &&
           term_op(terms, term_operand(terms, term, 0)) == TERM_AND;
}

// The conjunct that is largest as a tree, if it is a disjunction that spans half the formula.
static Term main_disjunction(Terms *terms, const Listing *listing, Term formula) {
    g_autofree double *sizes = g_new(double, listing->count);
    for (uint32_t i = 0; i < listing->count; i++) {
        TermShape shape = term_shape(terms, listing->nodes[i]);
        sizes[i] = 1;
        for (uint32_t j = 0; j < term_op_arity(shape.op); j++)
            sizes[i] += sizes[index_of(listing, shape.operands[j])];
    }
    g_autoptr(GArray) conjuncts = conjuncts_of(terms, formula);
    Term largest = g_array_index(conjuncts, Term, 0);
    for (uint32_t i = 1; i < conjuncts->len; i++) {
        Term conjunct = g_array_index(conjuncts, Term, i);
        if (sizes[index_of(listing, conjunct)] >= sizes[index_of(listing, largest)])
            largest = conjunct;
    }
    uint32_t span = 0;
    g_free(term_collect(terms, &largest, 1, 0, &span));
    return is_disjunction(terms, largest) && 2 * span >= listing->count ? largest : NO_TERM;
}

static Term most_used_selector(const Terms *terms, const Listing *listing) {
    g_autofree uint32_t *weights = g_new0(uint32_t, listing->count);
    uint32_t best = 0;
    for (uint32_t i = 0; i < listing->count; i++) {
        TermShape shape = term_shape(terms, listing->nodes[i]);
        if (shape.op != TERM_ITE || shape.width == 1)
            continue;
        uint32_t selector = index_of(listing, shape.operands[0]);
        weights[selector] +=
            term_op(terms, shape.operands[0]) == TERM_VARIABLE ? WEIGHT_OF_VARIABLE : 1;
        best = weights[selector] > weights[best] ? selector : best;
    }
    return weights[best] ? listing->nodes[best] : NO_TERM;
}

GArray *choose_cases(Terms *terms, Term formula, Budget *budget) {
    Listing listing = list_terms(terms, formula, budget);
    Term disjunction = main_disjunction(terms, &listing, formula);
    Term selector = disjunction ? NO_TERM : most_used_selector(terms, &listing);
    listing_free(&listing);
    GArray *cases = disjunction ? conjuncts_of(terms, term_operand(terms, disjunction, 0))
                                : g_array_new(false, false, sizeof(Term));
    if (selector)
        g_array_append_vals(cases, ((Term[]){selector, term_not(terms, selector)}), 2);
    for (uint32_t i = 0; i < cases->len; i++)
        g_array_index(cases, Term, i) = term_not(terms, g_array_index(cases, Term, i));
    return cases;
}
