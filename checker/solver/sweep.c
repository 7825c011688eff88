// Kuehlmann and Krohm, "Equivalence checking using cuts and heaps", on words instead of bits.
#include "checker/solver/sweep.h"

#include "checker/solver/propagate.h"
#include "checker/solver/signatures.h"
#include "semantics/term/build.h"

enum {
    MOST_PRIVATE_TERMS = 300,
    MORE_SHARED_TERMS = 40,
    PAIRS_PER_BUDGET = 4, // the dearest proof takes at most that part of what is left
};

enum {
    UNDER_FIRST = 1,
    UNDER_SECOND = 2,
    UNDER_BOTH = 3
};

typedef struct {
    Terms *terms;
    Budget *budget;
    Decider decide;
    void *context;
    TermMap signatures;
    TermMap latest; // by signature: the last term that had it, as rebuilt
    TermMap proved; // rebuilt terms that were tried, and what they became
} Sweep;

// The upper parts of two terms. The frontier is in order of id, so a term is opened only after all
// its users, when it is known whether both share it.
typedef struct {
    GArray *frontier;
    TermMap owners;
} Window;

static void reach(Window *window, const Terms *terms, Term term, unsigned owners) {
    unsigned before = term_map_get(&window->owners, term);
    term_map_put(&window->owners, term, before | owners);
    if (before || !term_op_arity(term_op(terms, term)))
        return;
    uint32_t at = window->frontier->len;
    while (at && g_array_index(window->frontier, Term, at - 1) > term)
        at--;
    g_array_insert_val(window->frontier, at, term);
}

// Slices and the like cost nothing, and say how the terms above them are related.
static bool is_wiring(TermOp op) {
    return op == TERM_NOT || op == TERM_CONCAT || op == TERM_EXTRACT || op == TERM_SEXT;
}

// Puts fresh variables for the terms that stay closed into `cuts`.
static void cut(Terms *terms, Term a, Term b, uint32_t shared_left, TermMap *cuts) {
    Window window = {.frontier = g_array_new(false, false, sizeof(Term))};
    reach(&window, terms, a, UNDER_FIRST);
    reach(&window, terms, b, UNDER_SECOND);
    for (uint32_t opened = 0; window.frontier->len;) {
        Term term = g_array_index(window.frontier, Term, window.frontier->len - 1);
        g_array_set_size(window.frontier, window.frontier->len - 1);
        TermShape shape = term_shape(terms, term);
        unsigned owners = term_map_get(&window.owners, term);
        bool needs_allowance = owners == UNDER_BOTH && !is_wiring(shape.op);
        if (opened == MOST_PRIVATE_TERMS || (needs_allowance && !shared_left)) {
            term_map_put(cuts, term, term_variable(terms, shape.width, MARK_INPUT, "cut.%u", term));
            continue;
        }
        opened++;
        shared_left -= needs_allowance;
        for (uint32_t i = 0; i < term_op_arity(shape.op); i++)
            reach(&window, terms, shape.operands[i], owners);
    }
    g_array_free(window.frontier, true);
    term_map_clear(&window.owners);
}

// First with all that the two share cut off, and then with some of it.
static bool are_equal(Sweep *sweep, Term a, Term b) {
    Terms *terms = sweep->terms;
    for (uint32_t shared = 0; shared <= MORE_SHARED_TERMS; shared += MORE_SHARED_TERMS) {
        TermRewriter rewriter = {0};
        cut(terms, a, b, shared, &rewriter.done);
        bool is_whole = !rewriter.done.count;
        Term first = term_rewrite(terms, &rewriter, a);
        Term differ = term_ne(terms, first, term_rewrite(terms, &rewriter, b));
        *sweep->budget -= (int64_t)rewriter.done.count * 2 * TICKS_PER_TERM_BUILT;
        term_map_clear(&rewriter.done);
        Budget share = *sweep->budget / PAIRS_PER_BUDGET;
        *sweep->budget -= share;
        Solved solved = sweep->decide(sweep->context, differ, &share);
        *sweep->budget += share;
        if (solved != SOLVED_SAT || is_whole)
            return solved == SOLVED_UNSAT;
    }
    return false;
}

static Term rebuild(void *context, Term original, TermShape shape) {
    Sweep *sweep = context;
    Term rebuilt = remake(sweep->terms, original, shape);
    uint32_t signature = term_map_get(&sweep->signatures, original);
    if (!signature || *sweep->budget <= 0)
        return rebuilt;
    if (term_map_get(&sweep->proved, rebuilt))
        return term_map_get(&sweep->proved, rebuilt);
    Term earlier = term_map_get(&sweep->latest, signature);
    bool merges = earlier && term_width(sweep->terms, earlier) == shape.width &&
                  are_equal(sweep, earlier, rebuilt);
    Term result = merges ? earlier : rebuilt;
    term_map_put(&sweep->latest, signature, result);
    term_map_put(&sweep->proved, rebuilt, result);
    return result;
}

Term sweep(Terms *terms, Term root, Budget *budget, Decider decide, void *context) {
    Sweep state = {terms, budget, decide, context,
                   .signatures = signatures_of(terms, root, budget)};
    TermRewriter rewriter = {.rebuild = rebuild, .context = &state};
    root = term_rewrite(terms, &rewriter, root);
    *budget -= (int64_t)rewriter.done.count * 4 * TICKS_PER_TERM_VISITED;
    term_map_clear(&rewriter.done);
    term_map_clear(&state.signatures);
    term_map_clear(&state.latest);
    term_map_clear(&state.proved);
    return root;
}
