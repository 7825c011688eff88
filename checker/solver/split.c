#include "checker/solver/split.h"

#include "checker/solver/propagate.h"
#include "semantics/term/build.h"

// What fixing an operand is worth, for each use of it. A fixed variable is gone, while another
// condition stays as a fact.
enum {
    WEIGHT_OF_CONDITION = 1,
    WEIGHT_OF_AMOUNT = 3,
    WEIGHT_OF_VARIABLE = 4,
    WIDEST_AMOUNT = 128,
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

// The condition of selections, or the amount of shifts, that matters most. One selection by a
// variable is no harder than a variable.
static Term best_control(Terms *terms, const Listing *listing, Term formula) {
    g_autofree uint32_t *weights = g_new0(uint32_t, listing->count);
    for (uint32_t i = 0; i < listing->count; i++) {
        TermShape shape = term_shape(terms, listing->nodes[i]);
        bool is_shift =
            shape.op >= TERM_SHL && shape.op <= TERM_ASHR && shape.width <= WIDEST_AMOUNT;
        Term control = shape.operands[is_shift];
        if ((!is_shift && shape.op != TERM_ITE) || shape.width == 1 ||
            term_is_constant(terms, control))
            continue;
        uint32_t index = index_of(listing, control);
        bool is_reused_variable = weights[index] && term_op(terms, control) == TERM_VARIABLE;
        weights[index] += is_shift             ? WEIGHT_OF_AMOUNT
                          : is_reused_variable ? WEIGHT_OF_VARIABLE
                                               : WEIGHT_OF_CONDITION;
    }
    // An amount that is known to be too large has no values left to try.
    g_autoptr(GArray) conjuncts = conjuncts_of(terms, formula);
    for (uint32_t i = 0; i < conjuncts->len; i++) {
        TermShape conjunct = term_shape(terms, g_array_index(conjuncts, Term, i));
        TermShape denied = term_shape(terms, conjunct.operands[0]);
        uint64_t bound = 0;
        if (conjunct.op == TERM_NOT && denied.op == TERM_ULT &&
            term_as_unsigned(terms, denied.operands[1], &bound) &&
            bound >= term_width(terms, denied.operands[0]))
            weights[index_of(listing, denied.operands[0])] = 0;
    }
    uint32_t best = 0;
    for (uint32_t i = 0; i < listing->count; i++)
        best = weights[i] > weights[best] ? i : best;
    return weights[best] ? listing->nodes[best] : NO_TERM;
}

// Each value below the width, and then all others: for a condition, false and true.
static GArray *values_of(Terms *terms, Term control) {
    GArray *cases = g_array_new(false, false, sizeof(Term));
    uint32_t width = term_width(terms, control);
    for (uint32_t value = 0; value <= width; value++) {
        Term condition = (value < width ? term_eq : term_ule)(
            terms, term_unsigned(terms, width, value), control);
        g_array_append_val(cases, condition);
    }
    return cases;
}

GArray *choose_cases(Terms *terms, Term formula, Budget *budget) {
    Listing listing = list_terms(terms, formula, budget);
    Term disjunction = main_disjunction(terms, &listing, formula);
    Term control = disjunction ? NO_TERM : best_control(terms, &listing, formula);
    listing_free(&listing);
    if (!disjunction)
        return control ? values_of(terms, control) : g_array_new(false, false, sizeof(Term));
    GArray *cases = conjuncts_of(terms, term_operand(terms, disjunction, 0));
    for (uint32_t i = 0; i < cases->len; i++)
        g_array_index(cases, Term, i) = term_not(terms, g_array_index(cases, Term, i));
    return cases;
}
