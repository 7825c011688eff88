#include "checker/lockstep/invariants.h"

#include "checker/lockstep/goals.h"
#include "checker/lockstep/head.h"

enum {
    MOST_NEW_VARIABLES = 8,
    MOST_BOUNDS = 3
};

typedef struct {
    Head *head;
    uint32_t index;
} Candidate;

typedef struct {
    LockstepRun *run;
    Nodes phis;
    LIST(Candidate) candidates;
} Search;

static void suggest(Search *search, Head *head, GoalKind kind, const Node *claim) {
    for (uint32_t i = 0; i < head->invariants.count; i++)
        if (head->invariants.items[i].claim == claim && head->invariants.items[i].kind == kind)
            return;
    if (claim->kind == NODE_CONSTANT)
        return;
    LIST_PUSH(search->run->arena, search->candidates, ((Candidate){head, head->invariants.count}));
    LIST_PUSH(search->run->arena, head->invariants, ((Invariant){kind, claim, false}));
}

static void suggest_comparisons(Search *search, const Node *phi, const Node *bound,
                                const Predicate *predicates, size_t count) {
    for (size_t i = 0; i < count; i++)
        suggest(search, phi->home->head, GOAL_NOT_FALSE,
                graph_compare(search->run->graph, predicates[i], phi, bound));
}

static uint32_t width_of(const LockstepRun *run, const Node *node) {
    return term_width(run->terms, node_lane(node).bits);
}

static bool is_number(const Node *node) {
    return node->lanes.count == 1 && node->type->kind == TYPE_INTEGER;
}

static bool mentions(LockstepRun *run, const Node *node, const Node *phi) {
    TermList symbols = symbols_of(run, node_lane(node).bits);
    for (uint32_t i = 0; i < symbols.count; i++)
        if (symbols.items[i] == node_lane(phi).bits)
            return true;
    return false;
}

// What the variable is compared with on the way round, if that stays the same.
static void suggest_bounds(Search *search, const Node *phi) {
    static const Predicate ORDERS[] = {ICMP_SLT, ICMP_SLE, ICMP_ULT, ICMP_SGT, ICMP_SGE};
    LockstepRun *run = search->run;
    const Entry *home = phi->home;
    uint32_t found = 0;
    for (const Entry *entry = home->edges.items[home->edges.count - 1];
         entry && entry->serial > home->serial && found < MOST_BOUNDS; entry = entry->before) {
        const Node *test = entry->decision ? entry->value : NULL;
        for (uint32_t i = 0;
             test && test->kind == NODE_OPERATION && test->operands.count == 2 && i < 2; i++) {
            const Node *bound = test->operands.items[i];
            if (!is_number(bound) || bound->birth >= home->serial ||
                width_of(run, bound) < width_of(run, phi) ||
                !mentions(run, test->operands.items[1 - i], phi))
                continue;
            if (width_of(run, bound) > width_of(run, phi))
                bound = graph_cast(run->graph, OP_TRUNC, bound, width_of(run, phi));
            uint32_t before = search->candidates.count;
            suggest_comparisons(search, phi, bound, ORDERS, G_N_ELEMENTS(ORDERS));
            found += search->candidates.count > before;
        }
    }
}

// Null unless it is the same constant on each lap.
static const Node *step_of(LockstepRun *run, const Node *phi, uint32_t width) {
    if (!is_number(phi) || phi->operands.count != 2)
        return NULL;
    Term step = term_sub(run->terms, node_lane(phi->operands.items[1]).bits, node_lane(phi).bits);
    return term_is_constant(run->terms, step)
               ? graph_integer(run->graph, term_sext(run->terms, step, width))
               : NULL;
}

static const Node *distance_times(LockstepRun *run, const Node *phi, const Node *factor) {
    Graph *graph = run->graph;
    const Node *distance = graph_binary(graph, OP_SUB, phi, phi->operands.items[0]);
    if (width_of(run, distance) > width_of(run, factor))
        distance = graph_cast(graph, OP_TRUNC, distance, width_of(run, factor));
    return graph_binary(graph, OP_MUL, distance, factor);
}

// The same without wrapping, where one counts elements and the other their bytes.
static void suggest_scale(Search *search, const Node *bytes, const Node *elements,
                          const Node *step) {
    LockstepRun *run = search->run;
    uint64_t size;
    if (!term_as_unsigned(run->terms, node_lane(step).bits, &size) || size < 2 ||
        size & (size - 1) || width_of(run, bytes) != width_of(run, elements))
        return;
    const Node *shift = graph_integer(
                   run->graph, term_like(run->terms, node_lane(bytes).bits, __builtin_ctzll(size))),
               *count = graph_binary(
                   run->graph, OP_LSHR,
                   graph_binary(run->graph, OP_SUB, bytes, bytes->operands.items[0]), shift);
    suggest(search, bytes->home->head, GOAL_NOT_FALSE,
            graph_compare(run->graph, ICMP_EQ, count,
                          graph_binary(run->graph, OP_SUB, elements, elements->operands.items[0])));
}

// Two counters of one loop keep their ratio.
static void suggest_ratios(Search *search, const Node *phi) {
    LockstepRun *run = search->run;
    Head *head = phi->home->head;
    for (uint32_t i = 0; i < search->phis.count && search->phis.items[i] != phi; i++) {
        const Node *other = search->phis.items[i];
        uint32_t width = MIN(width_of(run, phi), width_of(run, other));
        const Node *steps[] = {step_of(run, phi, width), step_of(run, other, width)};
        if (other->home != phi->home || !steps[0] || !steps[1])
            continue;
        suggest(search, head, GOAL_NOT_FALSE,
                graph_compare(run->graph, ICMP_EQ, distance_times(run, phi, steps[1]),
                              distance_times(run, other, steps[0])));
        suggest_scale(search, phi, other, steps[0]);
        suggest_scale(search, other, phi, steps[1]);
    }
}

static void suggest_all(Search *search, const Node *phi) {
    static const Predicate FROM_START[] = {ICMP_EQ, ICMP_SGE, ICMP_SLE, ICMP_ULE};
    LockstepRun *run = search->run;
    Head *head = phi->home->head;
    const Node *start = phi->operands.items[0];
    if (phi->lanes.count == 1 && phi->is_steady && phi->type->kind != TYPE_FLOAT)
        suggest(search, head, GOAL_TRUE, graph_compare(run->graph, ICMP_EQ, phi, phi));
    if (!is_number(phi))
        return;
    const Node *zero = graph_integer(run->graph, term_like(run->terms, node_lane(phi).bits, 0));
    suggest_comparisons(search, phi, zero, &(Predicate){ICMP_SGE}, 1);
    if (start->kind != NODE_UNDEF && is_number(start))
        suggest_comparisons(search, phi, start, FROM_START, G_N_ELEMENTS(FROM_START));
    suggest_bounds(search, phi);
    if (is_number(start))
        suggest_ratios(search, phi);
}

static void add_phis(Search *search, const Entry *path, TermList terms, PremiseReach reach) {
    LockstepRun *run = search->run;
    Premises premises = premises_choose(run, path, terms.items, terms.count, reach);
    for (uint32_t i = 0; i < premises.listed.count && search->phis.count < MOST_NEW_VARIABLES;
         i++) {
        const Node *phi = atom_of_symbol(run, premises.listed.items[i]);
        if (!phi || phi->kind != NODE_PHI || phi->home->kind != ENTRY_LOOP ||
            term_map_get(&run->studied, phi->id))
            continue;
        term_map_put(&run->studied, phi->id, TERM_TRUE);
        LIST_PUSH(run->arena, search->phis, phi);
    }
    premises_free(&premises);
}

static bool holds_on(LockstepRun *run, const Head *head, const Invariant *invariant,
                     uint32_t edge) {
    const Entry *entry = head->entry;
    const Node *claim = graph_on_edge(run->graph, invariant->claim, entry, entry->serial, edge);
    return claim &&
           goal_holds(run, (Goal){invariant->kind, entry->edges.items[edge], .target = claim},
                      REACH_PHIS);
}

// True if none had to go.
static bool weed(Search *search, bool at_entry_only) {
    bool is_stable = true;
    for (uint32_t i = 0; i < search->candidates.count; i++) {
        const Head *head = search->candidates.items[i].head;
        Invariant *invariant = &head->invariants.items[search->candidates.items[i].index];
        for (uint32_t edge = 0;
             !invariant->has_failed && edge < (at_entry_only ? 1 : head->entry->edges.count);
             edge++) {
            invariant->has_failed = !holds_on(search->run, head, invariant, edge);
            is_stable &= !invariant->has_failed;
        }
    }
    return is_stable;
}

bool invariants_find(LockstepRun *run, Goal goal) {
    Search search = {.run = run};
    add_phis(&search, goal.path, goal_terms(run, goal), REACH_PHIS);
    for (uint32_t i = 0; i < search.phis.count; i++) {
        const Node *phi = search.phis.items[i];
        for (uint32_t edge = 0; edge < phi->operands.count; edge++)
            add_phis(&search, phi->home->edges.items[edge],
                     goal_terms(run, (Goal){GOAL_DEFINED, .target = phi->operands.items[edge]}),
                     REACH_PHIS);
    }
    for (uint32_t i = 0; i < search.phis.count; i++)
        suggest_all(&search, search.phis.items[i]);
    weed(&search, true);
    while (!weed(&search, false))
        ;
    bool is_any_left = false;
    for (uint32_t i = 0; i < search.candidates.count; i++)
        is_any_left |= !search.candidates.items[i]
                            .head->invariants.items[search.candidates.items[i].index]
                            .has_failed;
    return is_any_left;
}
