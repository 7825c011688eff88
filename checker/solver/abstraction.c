#include "checker/solver/abstraction.h"

#include "checker/solver/circuits.h"
#include "semantics/term/fold.h"

Abstraction *abstraction_new(Terms *terms, Budget *budget, bool leaves_open) {
    Abstraction *abstraction = g_new(Abstraction, 1);
    abstraction->terms = terms;
    abstraction->budget = budget;
    abstraction->blaster = blaster_new(terms, budget, leaves_open);
    abstraction->sat = sat_new(&abstraction->blaster.gates, budget);
    return abstraction;
}

void abstraction_free(Abstraction *abstraction) {
    sat_free(abstraction->sat);
    blaster_free(&abstraction->blaster);
    g_free(abstraction);
}

bool abstraction_assert(Abstraction *abstraction, Term fact) {
    const Wire *wires = blast(&abstraction->blaster, fact);
    if (wires)
        sat_assert(abstraction->sat, *wires);
    return wires;
}

static const Wire *wires_of(const Abstraction *abstraction, Term term) {
    return blaster_find(&abstraction->blaster, term)->wires;
}

Wire abstraction_equal(Abstraction *abstraction, Term a, Term b) {
    uint32_t width = term_width(abstraction->terms, a);
    *abstraction->budget -= (int64_t)width * 2 * TICKS_PER_GATE_BUILT;
    return circuit_equal(&abstraction->blaster.gates, wires_of(abstraction, a),
                         wires_of(abstraction, b), width);
}

Term abstraction_value(Abstraction *abstraction, Term term) {
    uint32_t width = term_width(abstraction->terms, term);
    const Wire *wires = wires_of(abstraction, term);
    g_autofree uint64_t *words = g_new0(uint64_t, words_for(width));
    for (uint32_t i = 0; i < width; i++)
        words[i / 64] |= (uint64_t)sat_value(abstraction->sat, wires[i]) << i % 64;
    *abstraction->budget -= TICKS_PER_TERM_BUILT + (int64_t)width * TICKS_PER_WIRE;
    return term_from_words(abstraction->terms, width, words);
}

static Use use_of(Abstraction *abstraction, Term term) {
    Terms *terms = abstraction->terms;
    TermShape shape = term_shape(terms, term);
    Use use = {.term = term, .assigned = abstraction_value(abstraction, term)};
    uint32_t arity = term_op_arity(shape.op);
    for (uint32_t i = 0; i < arity; i++)
        use.operands[i] = abstraction_value(abstraction, shape.operands[i]);
    use.actual = use.assigned;
    if (shape.op == TERM_APPLY)
        return use;
    Bits operands[3] = {0};
    for (uint32_t i = 0; i < arity; i++)
        operands[i] =
            (Bits){term_words(terms, use.operands[i]), term_width(terms, use.operands[i])};
    g_autofree uint64_t *words = g_new0(uint64_t, words_for(shape.width));
    fold(&shape, operands, words);
    use.actual = term_from_words(terms, shape.width, words);
    return use;
}

static bool holds(Abstraction *abstraction, Term condition) {
    return sat_value(abstraction->sat, *wires_of(abstraction, condition));
}

// The operands that decide the term's value; the others are NO_TERM.
static TermShape deciding_operands(Abstraction *abstraction, Term term, const TermMap *seen) {
    TermShape shape = term_shape(abstraction->terms, term);
    Term *operands = shape.operands;
    if (shape.op == TERM_ITE) {
        operands[holds(abstraction, operands[0]) ? 2 : 1] = NO_TERM;
    } else if (shape.op == TERM_AND && shape.width == 1 && !holds(abstraction, term)) {
        bool second_decides = holds(abstraction, operands[0]) ||
                              (!holds(abstraction, operands[1]) && term_map_get(seen, operands[1]));
        operands[!second_decides] = NO_TERM;
    }
    return shape;
}

void abstraction_find_uses(Abstraction *abstraction, Term root, TermMap *seen, GArray *uses) {
    g_autoptr(GArray) pending = g_array_new(false, false, sizeof(Term));
    g_array_append_val(pending, root);
    for (uint32_t next = 0; next < pending->len; next++) {
        Term term = g_array_index(pending, Term, next);
        if (term_map_get(seen, term))
            continue;
        term_map_put(seen, term, term);
        const Blasted *blasted = blaster_find(&abstraction->blaster, term);
        if (blasted->is_open) {
            Use use = use_of(abstraction, term);
            g_array_append_val(uses, use);
        }
        if (blasted->definition) {
            g_array_append_val(pending, blasted->definition);
            continue;
        }
        TermShape shape = deciding_operands(abstraction, term, seen);
        for (int i = 0; i < 3; i++)
            if (shape.operands[i])
                g_array_append_val(pending, shape.operands[i]);
    }
    *abstraction->budget -= (int64_t)pending->len * TICKS_PER_TERM_VISITED;
}
