#include "checker/refine/cuts.h"

enum {
    FEWEST_TERMS = 150,
    FAR = UINT32_MAX / 2
};

typedef struct {
    Terms *terms;
    Term *nodes; // of the formula, operands first
    uint32_t count;
    TermMap position; // in `nodes`, plus one
    bool *of_source;
    uint32_t *below;  // how far it lies under a term that only the obligations have
    uint32_t *beside; // how far it lies over a term that is kept for that
    uint32_t reach;
} Cutter;

static uint32_t position_of(const Cutter *cutter, Term term) {
    return term_map_get(&cutter->position, term) - 1;
}

// Path conditions are cheap, and slices are no operations at all.
static uint32_t cost_of(const Cutter *cutter, Term term) {
    TermShape shape = term_shape(cutter->terms, term);
    bool is_logic =
        shape.width == 1 && (shape.op == TERM_AND || shape.op == TERM_XOR || shape.op == TERM_ITE);
    return !(is_logic || shape.op == TERM_NOT || shape.op == TERM_CONCAT ||
             shape.op == TERM_EXTRACT || shape.op == TERM_SEXT);
}

static void mark_source(Cutter *cutter, const Strategy *strategy) {
    const Problem *problem = strategy->problem;
    TermList roots = {0};
    LIST_PUSH(cutter->terms->arena, roots, strategy->fronts[problem->obligations.count].fails);
    for (uint32_t i = 0; i < problem->obligations.count; i++) {
        LIST_PUSH(cutter->terms->arena, roots, problem->obligations.items[i].source.bits);
        LIST_PUSH(cutter->terms->arena, roots, problem->obligations.items[i].source.poison);
    }
    uint32_t count;
    g_autofree Term *own = term_collect(cutter->terms, roots.items, roots.count, 0, &count);
    for (uint32_t i = 0; i < count; i++)
        if (term_map_get(&cutter->position, own[i]))
            cutter->of_source[position_of(cutter, own[i])] = true;
}

static void measure_downwards(Cutter *cutter, const Strategy *strategy) {
    for (uint32_t i = 0; i < cutter->count; i++)
        cutter->below[i] = FAR;
    for (uint32_t i = 0; i < strategy->problem->obligations.count; i++)
        if (term_map_get(&cutter->position, strategy->fronts[i].fails))
            cutter->below[position_of(cutter, strategy->fronts[i].fails)] = 0;
    for (uint32_t i = cutter->count; i-- > 0;) {
        Term term = cutter->nodes[i];
        for (uint32_t j = 0;
             cutter->below[i] != FAR && j < term_op_arity(term_op(cutter->terms, term)); j++) {
            uint32_t operand = position_of(cutter, term_operand(cutter->terms, term, j));
            uint32_t distance = cutter->of_source[operand]
                                    ? cutter->below[i] + cost_of(cutter, cutter->nodes[operand])
                                    : 0;
            cutter->below[operand] = MIN(cutter->below[operand], distance);
        }
    }
}

static void measure_upwards(Cutter *cutter) {
    for (uint32_t i = 0; i < cutter->count; i++) {
        Term term = cutter->nodes[i];
        bool is_word =
            term_width(cutter->terms, term) > 1 && !term_is_constant(cutter->terms, term);
        cutter->beside[i] = is_word && cutter->below[i] <= cutter->reach + 1 ? 0 : FAR;
        for (uint32_t j = 0; j < term_op_arity(term_op(cutter->terms, term)); j++) {
            uint32_t operand =
                cutter->beside[position_of(cutter, term_operand(cutter->terms, term, j))];
            cutter->beside[i] = MIN(cutter->beside[i], operand + cost_of(cutter, term));
        }
    }
}

static Term cut_if_far(void *context, Term original, TermShape shape) {
    Cutter *cutter = context;
    uint32_t at = position_of(cutter, original);
    bool is_near = cutter->below[at] <= cutter->reach ||
                   (cutter->below[at] == FAR && cutter->beside[at] <= cutter->reach + 1);
    if (is_near || shape.op == TERM_VARIABLE || !cost_of(cutter, original))
        return term_make(cutter->terms, shape);
    return term_variable(cutter->terms, shape.width, MARK_INPUT, "cut.%u", original);
}

Term cuts_apply(Strategy *strategy, uint32_t reach) {
    Terms *terms = strategy->problem->world->terms;
    Term formula = strategy_fails(strategy);
    Cutter cutter = {.terms = terms, .reach = reach};
    g_autofree Term *nodes = cutter.nodes = term_collect(terms, &formula, 1, 0, &cutter.count);
    if (cutter.count < FEWEST_TERMS)
        return NO_TERM;
    cutter.of_source = g_new0(bool, cutter.count);
    cutter.below = g_new(uint32_t, cutter.count);
    cutter.beside = g_new(uint32_t, cutter.count);
    for (uint32_t i = 0; i < cutter.count; i++)
        term_map_put(&cutter.position, nodes[i], i + 1);
    mark_source(&cutter, strategy);
    measure_downwards(&cutter, strategy);
    measure_upwards(&cutter);
    TermRewriter rewriter = {0, cut_if_far, &cutter, {0}};
    Term abstract = term_rewrite(terms, &rewriter, formula);
    term_map_clear(&rewriter.done);
    term_map_clear(&cutter.position);
    g_free(cutter.of_source);
    g_free(cutter.below);
    g_free(cutter.beside);
    uint32_t size;
    g_free(term_collect(terms, &abstract, 1, 0, &size));
    return size <= cutter.count / 10 * 9 ? abstract : NO_TERM;
}
