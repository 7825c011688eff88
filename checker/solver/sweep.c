// Kuehlmann and Krohm, "Equivalence checking using cuts and heaps", on words instead of bits.
#include "checker/solver/sweep.h"

#include "checker/solver/propagate.h"
#include "checker/solver/signatures.h"
#include "checker/solver/window.h"
#include "semantics/term/build.h"

enum {
    MORE_SHARED_TERMS = 40,
    FAIR_TRY = 50000 * TICKS_PER_WORK, // a pair gets that, or a part of a great patience
    PAIRS_PER_PATIENCE = 6,
    REWARD = 12000 * TICKS_PER_WORK, // of patience, since where one pair is equal more tend to be
};

typedef struct {
    Terms *terms;
    Budget *budget;
    Sweeper *sweeper;
    GArray *facts;   // null if none are used
    Term facts_used; // these must stay as they are, or a fact could simplify itself away
    TermMap signatures;
    TermMap first;    // by signature: the term that the others are compared with
    TermMap outcomes; // rebuilt terms that were compared, and what they became
    TermMap unmerged; // those that stayed apart, and from what
} Sweep;

static Term facts_about(Sweep *sweep, const Window *window) {
    Term facts = TERM_TRUE;
    for (uint32_t i = 0; sweep->facts && i < sweep->facts->len; i++) {
        Term fact = g_array_index(sweep->facts, Term, i);
        *sweep->budget -= 2 * TICKS_PER_TERM_VISITED;
        if (window_covers(window, fact))
            facts = term_and(sweep->terms, facts, fact);
    }
    return facts;
}

static Solved can_differ(Sweep *sweep, Window *window, Term a, Term b) {
    Terms *terms = sweep->terms;
    Term facts = facts_about(sweep, window);
    Term first = window_view(window, a);
    Term differ = term_ne(terms, first, window_view(window, b));
    differ = term_and(terms, differ, window_view(window, facts));
    *sweep->budget -= (int64_t)window->owners.count * 2 * TICKS_PER_TERM_BUILT;
    Budget patience = sweep->sweeper->patience;
    Budget share = MIN(*sweep->budget, MAX(MIN(patience, FAIR_TRY), patience / PAIRS_PER_PATIENCE));
    *sweep->budget -= share;
    Solved solved = sweep->sweeper->decide(sweep->sweeper->context, differ, &share);
    *sweep->budget += share;
    if (solved == SOLVED_UNSAT)
        sweep->facts_used = term_and(terms, sweep->facts_used, facts);
    return solved;
}

// First with all that the two share cut off, and then with some of it.
static bool are_equal(Sweep *sweep, Term a, Term b) {
    Solved solved = SOLVED_SAT;
    bool is_whole = false;
    Budget before = *sweep->budget;
    for (uint32_t shared = 0; shared <= MORE_SHARED_TERMS && solved == SOLVED_SAT && !is_whole;
         shared += MORE_SHARED_TERMS) {
        Window window = window_new(sweep->terms, a, b, shared);
        is_whole = window.is_whole;
        solved = can_differ(sweep, &window, a, b);
        window_free(&window);
    }
    sweep->sweeper->patience += solved == SOLVED_UNSAT ? REWARD : *sweep->budget - before;
    return solved == SOLVED_UNSAT;
}

// One failure would otherwise be repeated by everything that is built on it.
static bool inherits_failure(const Sweep *sweep, Term earlier, Term term) {
    TermShape theirs = term_shape(sweep->terms, earlier);
    TermShape ours = term_shape(sweep->terms, term);
    for (uint32_t i = 0; ours.op == theirs.op && i < term_op_arity(ours.op); i++)
        for (uint32_t j = 0; j < term_op_arity(ours.op); j++)
            if (term_map_get(&sweep->unmerged, ours.operands[i]) == theirs.operands[j])
                return true;
    return false;
}

static Term rebuild(void *context, Term original, TermShape shape) {
    Sweep *sweep = context;
    // Even what is unchanged: simplifying twice may differ from once, and both sides must fare
    // alike.
    Term rebuilt = term_make(sweep->terms, shape);
    uint32_t signature = term_map_get(&sweep->signatures, original);
    if (!signature || *sweep->budget <= 0 || sweep->sweeper->patience <= 0)
        return rebuilt;
    if (term_map_get(&sweep->outcomes, rebuilt))
        return term_map_get(&sweep->outcomes, rebuilt);
    Term earlier = term_map_get(&sweep->first, signature);
    Term result = rebuilt;
    if (!earlier || term_width(sweep->terms, earlier) != shape.width)
        term_map_put(&sweep->first, signature, rebuilt);
    else if (!inherits_failure(sweep, earlier, rebuilt) && are_equal(sweep, earlier, rebuilt))
        result = earlier;
    else
        term_map_put(&sweep->unmerged, rebuilt, earlier);
    term_map_put(&sweep->outcomes, rebuilt, result);
    return result;
}

Term sweep(Sweeper *sweeper, Term root, bool uses_facts) {
    Terms *terms = sweeper->terms;
    Budget *budget = sweeper->budget;
    if (sweeper->patience <= 0)
        return root;
    g_autoptr(GArray) facts = uses_facts ? conjuncts_of(terms, root) : NULL;
    Sweep state = {terms, budget,    sweeper,
                   facts, TERM_TRUE, .signatures = signatures_of(terms, root, uses_facts, budget)};
    TermRewriter rewriter = {.rebuild = rebuild, .context = &state};
    root = term_rewrite(terms, &rewriter, root);
    *budget -= (int64_t)rewriter.done.count * TICKS_PER_TERM_BUILT;
    term_map_clear(&rewriter.done);
    term_map_clear(&state.signatures);
    term_map_clear(&state.first);
    term_map_clear(&state.outcomes);
    term_map_clear(&state.unmerged);
    return uses_facts ? term_and(terms, state.facts_used, root) : root;
}
