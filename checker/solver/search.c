#include "checker/solver/search.h"

#include "checker/solver/congruence.h"
#include "checker/solver/lemmas.h"
#include "semantics/term/build.h"
#include "semantics/term/evaluator.h"

enum {
    TICKS_PER_EVALUATION_STEP = 10,
    NARROW_WIDTH = 8
};

struct Search {
    Terms *terms;
    Term formula;
    bool is_blasted;
    Abstraction *abstraction;
    Evaluator *evaluator;        // null until there is a model to check
    TermMap lemmas[LEMMA_TIERS]; // those asserted, by open term
    uint64_t closed_size;        // of the circuits that were put back
    // The uses that the formula rests on, and after them those that only their lemmas rest on.
    GArray *uses;
    uint32_t essential_count;
    TermMap seen;
};

static const Use *use_at(const Search *search, uint32_t index) {
    return &g_array_index(search->uses, Use, index);
}

static bool is_wrong(const Use *use) {
    return use->assigned != use->actual;
}

static void find_essential_uses(Search *search) {
    term_map_clear(&search->seen);
    g_array_set_size(search->uses, 0);
    abstraction_find_uses(search->abstraction, search->formula, &search->seen, search->uses);
    search->essential_count = search->uses->len;
}

static void find_linked_uses(Search *search) {
    for (uint32_t i = 0; i < search->essential_count; i++) {
        Term lemma = term_map_get(&search->lemmas[LEMMA_LINKING], use_at(search, i)->term);
        if (lemma)
            abstraction_find_uses(search->abstraction, lemma, &search->seen, search->uses);
    }
}

// Whether the assignment's inputs satisfy the formula, whatever it says of the open operations.
static bool read_model(Search *search, Model *model) {
    Terms *terms = search->terms;
    Model candidate = {.terms = terms};
    const TermList *variables = &search->abstraction->blaster.variables;
    for (uint32_t i = 0; i < variables->count; i++)
        model_set(&candidate, variables->items[i],
                  abstraction_value(search->abstraction, variables->items[i]));
    for (uint32_t i = 0; i < search->essential_count; i++) {
        const Use *use = use_at(search, i);
        if (term_op(terms, use->term) == TERM_APPLY)
            model_set(&candidate, model_point(terms, use->term, use->operands[0]), use->assigned);
    }
    if (!search->evaluator)
        search->evaluator = evaluator_new(terms, &search->formula, 1);
    evaluator_run(search->evaluator, &candidate, NULL);
    *search->abstraction->budget -=
        (int64_t)evaluator_cost(search->evaluator) * TICKS_PER_EVALUATION_STEP;
    bool holds = evaluator_holds(search->evaluator, search->formula);
    for (uint32_t i = 0; holds && i < candidate.points.count; i++)
        model_set(model, candidate.points.items[i],
                  model_get(&candidate, candidate.points.items[i]));
    model_clear(&candidate);
    return holds;
}

// Links of links would never end, so only essential uses get them.
static bool add_lemmas(Search *search, LemmaTier tier) {
    Terms *terms = search->terms;
    uint32_t before = terms->count;
    uint32_t count = tier == LEMMA_BASIC ? search->uses->len : search->essential_count;
    bool learned = false;
    for (uint32_t i = 0; i < count; i++) {
        Term term = use_at(search, i)->term;
        if (!is_wrong(use_at(search, i)) || term_map_get(&search->lemmas[tier], term))
            continue;
        Term lemma =
            (term_op(terms, term) >= TERM_FADD ? float_lemma : integer_lemma)(terms, term, tier);
        if (!abstraction_assert(search->abstraction, lemma))
            lemma = TERM_TRUE;
        term_map_put(&search->lemmas[tier], term, lemma);
        learned |= lemma != TERM_TRUE;
    }
    *search->abstraction->budget -= (int64_t)(terms->count - before) * TICKS_PER_TERM_BUILT;
    return learned;
}

// What is left to say of an operation without a circuit: its value on these very operands.
static bool add_point(Search *search, const Use *use) {
    Abstraction *abstraction = search->abstraction;
    Blaster *blaster = &abstraction->blaster;
    TermShape shape = term_shape(search->terms, use->term);
    Wire premise = WIRE_TRUE;
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++) {
        if (!blast(blaster, use->operands[i]))
            return false;
        premise = gate_and(&blaster->gates, premise,
                           abstraction_equal(abstraction, shape.operands[i], use->operands[i]));
    }
    const Wire *actual = blast(blaster, use->actual);
    if (actual)
        sat_assert_equal(abstraction->sat, premise, blaster_find(blaster, use->term)->wires, actual,
                         shape.width);
    return actual;
}

typedef struct {
    const Use *use;
    uint64_t size;
} Closing;

// Newer terms are nearer to where source and target differ.
static int compare_closings(const void *left, const void *right) {
    const Closing *a = left;
    const Closing *b = right;
    if (a->size != b->size)
        return a->size < b->size ? -1 : 1;
    return a->use->term > b->use->term ? -1 : a->use->term < b->use->term;
}

// The smallest circuits first, and in each round as much again as in all before it.
static bool close_wrong_uses(Search *search) {
    Blaster *blaster = &search->abstraction->blaster;
    g_autoptr(GArray) closings = g_array_new(false, false, sizeof(Closing));
    for (uint32_t i = 0; i < search->essential_count; i++) {
        const Use *use = use_at(search, i);
        if (is_wrong(use))
            g_array_append_val(closings,
                               ((Closing){use, blaster_circuit_size(blaster, use->term)}));
    }
    g_array_sort(closings, compare_closings);
    uint64_t limit = 2 * search->closed_size;
    bool learned = false;
    for (uint32_t i = 0; i < closings->len; i++) {
        Closing closing = g_array_index(closings, Closing, i);
        Term term = closing.use->term;
        if (learned && search->closed_size + closing.size > limit)
            break;
        const Wire *exact = blaster_close(blaster, term);
        if (exact) {
            sat_assert_equal(search->abstraction->sat, WIRE_TRUE,
                             blaster_find(blaster, term)->wires, exact,
                             term_width(search->terms, term));
            search->closed_size += closing.size;
            learned = true;
        } else if (term_op(search->terms, term) == TERM_FREM) {
            learned |= add_point(search, closing.use);
        }
    }
    return learned;
}

Solved search_run(Search *search, Budget reserve, Model *model) {
    while (search->is_blasted) {
        Solved solved = sat_solve(search->abstraction->sat, NULL, 0, reserve);
        if (solved != SOLVED_SAT)
            return solved;
        find_essential_uses(search);
        if (read_model(search, model))
            return SOLVED_SAT;
        find_linked_uses(search);
        if (!enforce_congruence(search->abstraction, use_at(search, 0), search->uses->len) &&
            !add_lemmas(search, LEMMA_BASIC) && !add_lemmas(search, LEMMA_LINKING) &&
            !close_wrong_uses(search))
            break;
    }
    return SOLVED_UNKNOWN;
}

Search *search_new(Terms *terms, Term formula, SearchMode mode, Budget *budget) {
    Search *search = g_new0(Search, 1);
    search->terms = terms;
    search->formula = formula;
    search->abstraction = abstraction_new(terms, budget, mode != SEARCH_EAGER);
    search->abstraction->blaster.symbol_width = mode == SEARCH_NARROW ? NARROW_WIDTH : 0;
    search->uses = g_array_sized_new(false, false, sizeof(Use), 1);
    search->is_blasted = abstraction_assert(search->abstraction, formula);
    return search;
}

void search_free(Search *search) {
    if (!search)
        return;
    if (search->evaluator)
        evaluator_free(search->evaluator);
    for (int tier = 0; tier < LEMMA_TIERS; tier++)
        term_map_clear(&search->lemmas[tier]);
    term_map_clear(&search->seen);
    g_array_free(search->uses, true);
    abstraction_free(search->abstraction);
    g_free(search);
}
