#include "checker/solver/propagate.h"

#include "semantics/term/build.h"

#include <string.h>

enum {
    MOST_PASSES = 8
};

GArray *conjuncts_of(Terms *terms, Term formula) {
    GArray *conjuncts = g_array_new(false, false, sizeof(Term));
    g_autoptr(GArray) pending = g_array_new(false, false, sizeof(Term));
    TermMap seen = {0};
    g_array_append_val(pending, formula);
    while (pending->len) {
        Term term = g_array_index(pending, Term, pending->len - 1);
        g_array_set_size(pending, pending->len - 1);
        if (term_map_get(&seen, term))
            continue;
        term_map_put(&seen, term, term);
        TermShape shape = term_shape(terms, term);
        if (shape.op == TERM_AND)
            g_array_append_vals(pending, ((Term[]){shape.operands[1], shape.operands[0]}), 2);
        else
            g_array_append_val(conjuncts, term);
    }
    term_map_clear(&seen);
    return conjuncts;
}

Term remake(Terms *terms, Term original, TermShape shape) {
    const Term *before = terms->nodes[original].shape.operands;
    return memcmp(before, shape.operands, sizeof shape.operands) ? term_make(terms, shape)
                                                                 : original;
}

typedef struct {
    Terms *terms;
    TermMap equals; // to a constant or an older term, so that no fact can simplify itself away
    TermRewriter rewriter;
    uint32_t remade;
    Term facts; // what the replaced terms equal
} Propagation;

static void record(Propagation *propagation, Term conjunct) {
    const Terms *terms = propagation->terms;
    TermShape shape = term_shape(terms, conjunct);
    if (shape.op == TERM_NOT) {
        term_map_put(&propagation->equals, shape.operands[0], TERM_FALSE);
        return;
    }
    if (!term_map_get(&propagation->equals, conjunct))
        term_map_put(&propagation->equals, conjunct, TERM_TRUE);
    if (shape.op != TERM_EQ || shape.operands[0] == shape.operands[1])
        return;
    Term older = MIN(shape.operands[0], shape.operands[1]);
    Term newer = MAX(shape.operands[0], shape.operands[1]);
    bool keeps_newer = term_is_constant(terms, newer);
    if (!term_map_get(&propagation->equals, keeps_newer ? older : newer))
        term_map_put(&propagation->equals, keeps_newer ? older : newer,
                     keeps_newer ? newer : older);
}

static Term rebuild(void *context, Term original, TermShape shape) {
    Propagation *propagation = context;
    Terms *terms = propagation->terms;
    Term rebuilt = remake(terms, original, shape);
    propagation->remade += rebuilt != original;
    Term equal = term_map_get(&propagation->equals, original);
    if (!equal)
        return rebuilt;
    if (!term_is_constant(terms, equal))
        equal = term_map_get(&propagation->rewriter.done, equal);
    propagation->facts = term_and(terms, propagation->facts, term_eq(terms, rebuilt, equal));
    return equal;
}

static bool has_other_conjuncts(Terms *terms, Term formula, const GArray *earlier) {
    TermMap known = {0};
    for (uint32_t i = 0; i < earlier->len; i++)
        term_map_put(&known, g_array_index(earlier, Term, i), TERM_TRUE);
    g_autoptr(GArray) conjuncts = conjuncts_of(terms, formula);
    bool has_other = conjuncts->len < earlier->len;
    for (uint32_t i = 0; i < conjuncts->len; i++)
        has_other |= !term_map_get(&known, g_array_index(conjuncts, Term, i));
    term_map_clear(&known);
    return has_other;
}

// Returns the formula itself if it could only reorder the conjuncts.
static Term propagate_once(Terms *terms, Term formula, Budget *budget) {
    Propagation propagation = {.terms = terms, .facts = TERM_TRUE};
    propagation.rewriter = (TermRewriter){.rebuild = rebuild, .context = &propagation};
    g_autoptr(GArray) conjuncts = conjuncts_of(terms, formula);
    for (uint32_t i = 0; i < conjuncts->len; i++)
        record(&propagation, g_array_index(conjuncts, Term, i));
    Term rest = term_rewrite(terms, &propagation.rewriter, formula);
    Term result = term_and(terms, propagation.facts, rest);
    *budget -= (int64_t)propagation.remade * TICKS_PER_TERM_BUILT +
               (int64_t)propagation.rewriter.done.count * 3 * TICKS_PER_TERM_VISITED;
    term_map_clear(&propagation.equals);
    term_map_clear(&propagation.rewriter.done);
    return has_other_conjuncts(terms, result, conjuncts) ? result : formula;
}

Term propagate_facts(Terms *terms, Term formula, Budget *budget) {
    Term before = NO_TERM;
    for (int pass = 0; pass < MOST_PASSES && formula != before && (!pass || *budget > 0) &&
                       !term_is_constant(terms, formula);
         pass++) {
        before = formula;
        formula = propagate_once(terms, formula, budget);
    }
    return formula;
}
