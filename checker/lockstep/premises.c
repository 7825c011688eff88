#include "checker/lockstep/premises.h"

#include "checker/lockstep/head.h"

enum {
    MOST_NEW_SYMBOLS = 8, // that one fact may bring
    MOST_OPENED_PHIS = 24,
    MOST_ENTRIES_ON_EDGES = 300,
    JOIN_BITS = 10,
    VISITS_PER_WORK = 24,
};

static const struct {
    uint32_t facts, phi_depth, joins;
} REACHES[] = {[REACH_FACTS] = {4, 0, 0}, [REACH_PHIS] = {6, 1, 1}, [REACH_FAR] = {20, 10, 4}};

TermList symbols_of(LockstepRun *run, Term term) {
    uint32_t count;
    g_autofree Term *parts = term_collect(run->terms, &term, 1, MARK_INPUT, &count);
    TermList symbols = {0};
    for (uint32_t i = 0; i < count; i++) {
        TermShape shape = term_shape(run->terms, parts[i]);
        if (shape.op == TERM_VARIABLE ||
            (shape.op == TERM_APPLY && term_is_constant(run->terms, shape.operands[0])))
            LIST_PUSH(run->terms->arena, symbols, parts[i]);
    }
    run->lessons->work -= count / VISITS_PER_WORK;
    return symbols;
}

const Node *atom_of_symbol(const LockstepRun *run, Term symbol) {
    return run->graph->nodes.items[term_map_get(&run->graph->atom_of_symbol, symbol)];
}

static void add_symbol(Premises *premises, Term symbol) {
    if (term_map_get(&premises->symbols, symbol))
        return;
    term_map_put(&premises->symbols, symbol, TERM_TRUE);
    LIST_PUSH(premises->run->arena, premises->listed, symbol);
}

// The symbols of a scalar come together.
static void add_symbols(Premises *premises, TermList symbols) {
    Terms *terms = premises->run->terms;
    for (uint32_t i = 0; i < symbols.count; i++) {
        const Node *atom = atom_of_symbol(premises->run, symbols.items[i]);
        add_symbol(premises, symbols.items[i]);
        if (!atom || atom->lanes.count != 1)
            continue;
        Term own[] = {node_lane(atom).bits, node_lane(atom).poison, node_lane(atom).provenance};
        for (size_t j = 0; j < G_N_ELEMENTS(own) && own[j]; j++) {
            while (term_op(terms, own[j]) == TERM_CONCAT)
                own[j] = term_operand(terms, own[j], 1);
            if (term_op(terms, own[j]) == TERM_VARIABLE)
                add_symbol(premises, own[j]);
        }
    }
}

static TermList symbols_of_node(LockstepRun *run, const Node *node) {
    TermList all = {0};
    for (uint32_t i = 0; i < node->lanes.count; i++) {
        Lane lane = node->lanes.items[i];
        Term roots[] = {lane.bits, lane.poison, lane.provenance};
        for (size_t j = 0; j < G_N_ELEMENTS(roots) && roots[j]; j++) {
            TermList own = symbols_of(run, roots[j]);
            for (uint32_t k = 0; k < own.count; k++)
                LIST_PUSH(run->arena, all, own.items[k]);
        }
    }
    return all;
}

static uint32_t count_known(const Premises *premises, TermList symbols) {
    uint32_t known = 0;
    for (uint32_t i = 0; i < symbols.count; i++)
        known += term_map_get(&premises->symbols, symbols.items[i]) != NO_TERM;
    return known;
}

static bool is_condition(const Entry *entry) {
    return entry->kind == ENTRY_FACT || entry->kind == ENTRY_GUESS;
}

// False if it tells nothing.
static bool state(LockstepRun *run, const Entry *constant) {
    Entry *entry = (Entry *)constant;
    if (!is_condition(entry) && (!entry->address || entry->side != SIDE_SOURCE))
        return false;
    if (entry->is_stated)
        return true;
    if (!is_condition(entry)) {
        Lane usable = node_lane(
            graph_address_is_usable(run->graph, entry->address, entry->size, entry->align));
        entry->fact = term_and_not(run->terms, usable.bits, usable.poison);
    }
    entry->symbols = symbols_of(run, entry->fact);
    return entry->is_stated = true;
}

static bool is_of_join(const Node *atom) {
    return atom && atom->kind == NODE_PHI && atom->home->kind == ENTRY_JOIN;
}

static bool speaks_of_goal(Premises *premises, TermList symbols, bool through_phis) {
    if (count_known(premises, symbols))
        return true;
    for (uint32_t i = 0; through_phis && i < symbols.count; i++) {
        const Node *phi = atom_of_symbol(premises->run, symbols.items[i]);
        for (uint32_t j = 0; is_of_join(phi) && j < phi->operands.count; j++)
            if (count_known(premises, symbols_of_node(premises->run, phi->operands.items[j])))
                return true;
        if (is_of_join(phi) && term_map_get(&premises->joins, phi->home->serial))
            return true;
    }
    return false;
}

// The conditions on the edges say which is taken.
static void open_join(Premises *premises, const Entry *join, int *entries_left) {
    if (term_map_get(&premises->joins, join->serial) || join->edges.count >= 1 << JOIN_BITS)
        return;
    term_map_put(&premises->joins, join->serial, TERM_TRUE);
    for (uint32_t i = 0; i < join->edges.count; i++) {
        for (const Entry *entry = join->edges.items[i];
             entry != join->before && --*entries_left > 0; entry = entry->before) {
            if (entry->kind == ENTRY_JOIN)
                open_join(premises, entry, entries_left);
            else if (is_condition(entry) && state(premises->run, entry) &&
                     entry->symbols.count <= MOST_NEW_SYMBOLS * 2)
                add_symbols(premises, entry->symbols);
        }
    }
}

static void open_phis(Premises *premises) {
    for (uint32_t i = 0, count = premises->listed.count;
         i < count && premises->opened.count < MOST_OPENED_PHIS; i++) {
        const Node *phi = atom_of_symbol(premises->run, premises->listed.items[i]);
        if (!is_of_join(phi) || term_map_get(&premises->opened, phi->id) ||
            phi->operands.count >= 1 << JOIN_BITS)
            continue;
        term_map_put(&premises->opened, phi->id, TERM_TRUE);
        for (uint32_t j = 0; j < phi->operands.count; j++)
            add_symbols(premises, symbols_of_node(premises->run, phi->operands.items[j]));
        open_join(premises, phi->home, &(int){MOST_ENTRIES_ON_EDGES});
    }
}

static bool edges_speak_of_goal(Premises *premises, const Entry *join) {
    for (uint32_t i = 0; i < join->edges.count; i++) {
        bool speaks = false;
        for (const Entry *entry = join->edges.items[i]; !speaks && entry != join->before;
             entry = entry->before)
            speaks = entry->kind == ENTRY_JOIN
                         ? edges_speak_of_goal(premises, entry)
                         : is_condition(entry) && state(premises->run, entry) &&
                               count_known(premises, entry->symbols);
        if (!speaks)
            return false;
    }
    return true;
}

static Term invariant_holds(Terms *terms, const Invariant *invariant) {
    Lane lane = node_lane(invariant->claim);
    return invariant->kind == GOAL_TRUE ? term_and_not(terms, lane.bits, lane.poison)
                                        : term_or(terms, lane.bits, lane.poison);
}

// Takes in the symbols of the latest facts that share one with the goal.
static void widen(Premises *premises, PremiseReach reach) {
    LockstepRun *run = premises->run;
    LIST(TermList) more = {0};
    LIST(const Entry *) joins = {0};
    uint32_t facts = 0, visits = 0;
    for (const Entry *entry = premises->path; entry; entry = entry->before, visits++) {
        if (entry->kind == ENTRY_JOIN && joins.count < REACHES[reach].joins &&
            edges_speak_of_goal(premises, entry))
            LIST_PUSH(run->arena, joins, entry);
        for (uint32_t i = 0; entry->head && i < entry->head->invariants.count; i++) {
            const Invariant *invariant = &entry->head->invariants.items[i];
            TermList symbols =
                invariant->has_failed ? (TermList){0} : symbols_of_node(run, invariant->claim);
            if (count_known(premises, symbols))
                LIST_PUSH(run->arena, more, symbols);
        }
        if (facts == REACHES[reach].facts || (!is_condition(entry) && reach < REACH_FAR) ||
            !state(run, entry))
            continue;
        uint32_t unknown = entry->symbols.count - count_known(premises, entry->symbols);
        if (unknown && unknown <= MOST_NEW_SYMBOLS &&
            speaks_of_goal(premises, entry->symbols, reach >= REACH_PHIS)) {
            LIST_PUSH(run->arena, more, entry->symbols);
            facts++;
        }
    }
    run->lessons->work -= visits / VISITS_PER_WORK;
    for (uint32_t i = 0; i < more.count; i++)
        add_symbols(premises, more.items[i]);
    for (uint32_t i = 0; i < joins.count; i++)
        open_join(premises, joins.items[i], &(int){MOST_ENTRIES_ON_EDGES});
}

Premises premises_choose(LockstepRun *run, const Entry *path, const Term *goal, uint32_t count,
                         PremiseReach reach) {
    Premises premises = {.run = run, .path = reach == REACH_NOTHING ? NULL : path};
    for (uint32_t i = 0; i < count; i++)
        add_symbols(&premises, symbols_of(run, goal[i]));
    if (REACHES[reach].phi_depth)
        open_phis(&premises);
    widen(&premises, reach);
    for (uint32_t i = 0; i < REACHES[reach].phi_depth; i++)
        if (i > 0 || !premises.opened.count)
            open_phis(&premises);
    return premises;
}

void premises_free(Premises *premises) {
    term_map_clear(&premises->symbols);
    term_map_clear(&premises->opened);
    term_map_clear(&premises->joins);
}

typedef struct {
    Premises *premises;
    Terms *terms;
    bool guesses;
    TermMap of_join; // by serial
} Statement;

static Term takes_edge(Terms *terms, const Entry *join, uint32_t edge) {
    uint32_t width = g_bit_storage(join->edges.count - 1);
    Term way = term_variable(terms, width, MARK_INPUT, "way.%u.%u", join->serial, width),
         number = term_unsigned(terms, width, edge);
    return edge + 1 < join->edges.count ? term_eq(terms, way, number)
                                        : term_ule(terms, number, way);
}

static Term facts_between(Statement *statement, const Entry *from, const Entry *to);

static Term some_edge_is_taken(Statement *statement, const Entry *join) {
    Terms *terms = statement->terms;
    Term holds = term_map_get(&statement->of_join, join->serial);
    if (holds)
        return holds;
    holds = TERM_TRUE;
    for (uint32_t i = 0; i < join->edges.count; i++)
        holds =
            term_and(terms, holds,
                     term_implies(terms, takes_edge(terms, join, i),
                                  facts_between(statement, join->edges.items[i], join->before)));
    term_map_put(&statement->of_join, join->serial, holds);
    return holds;
}

static Term invariants_of(Statement *statement, const Head *head) {
    Term all = TERM_TRUE;
    for (uint32_t i = 0; i < head->invariants.count; i++) {
        const Invariant *invariant = &head->invariants.items[i];
        if (invariant->has_failed)
            continue;
        Term holds = invariant_holds(statement->terms, invariant);
        TermList symbols = symbols_of(statement->premises->run, holds);
        if (count_known(statement->premises, symbols) == symbols.count)
            all = term_and(statement->terms, all, holds);
    }
    return all;
}

static Term facts_between(Statement *statement, const Entry *from, const Entry *to) {
    Premises *premises = statement->premises;
    Term all = TERM_TRUE;
    TermMap taken = {0};
    uint32_t visits = 0;
    for (const Entry *entry = from; entry != to; entry = entry->before, visits++) {
        Term fact = TERM_TRUE;
        if (entry->kind == ENTRY_JOIN && term_map_get(&premises->joins, entry->serial))
            fact = some_edge_is_taken(statement, entry);
        else if (entry->kind == ENTRY_LOOP)
            fact = invariants_of(statement, entry->head);
        else if ((entry->kind != ENTRY_GUESS || statement->guesses || entry->value->is_steady) &&
                 state(premises->run, entry) &&
                 count_known(premises, entry->symbols) == entry->symbols.count)
            fact = entry->fact;
        if (!term_map_get(&taken, fact))
            all = term_and(statement->terms, all, fact);
        term_map_put(&taken, fact, TERM_TRUE);
    }
    premises->run->lessons->work -= visits / VISITS_PER_WORK;
    term_map_clear(&taken);
    return all;
}

static Term phi_is_an_operand(Terms *terms, const Node *phi) {
    Term all = TERM_TRUE;
    for (uint32_t i = 0; i < phi->lanes.count; i++) {
        uint32_t edge = phi->operands.count - 1;
        Lane own = phi->lanes.items[i], chosen = phi->operands.items[edge]->lanes.items[i];
        while (edge-- > 0)
            chosen = lane_ite(terms, takes_edge(terms, phi->home, edge),
                              phi->operands.items[edge]->lanes.items[i], chosen);
        all = term_and(terms, all, term_eq(terms, own.bits, chosen.bits));
        all = term_and(terms, all, term_eq(terms, own.poison, chosen.poison));
        if (own.provenance)
            all = term_and(terms, all, term_eq(terms, own.provenance, chosen.provenance));
    }
    return all;
}

static Term world_facts(Premises *premises) {
    LockstepRun *run = premises->run;
    Lessons *lessons = run->lessons;
    Term all = TERM_TRUE;
    for (uint32_t i = 0; i < run->world->facts.count; i++) {
        Term fact = run->world->facts.items[i];
        if (i == lessons->world_symbols.count)
            LIST_PUSH(lessons->arena, lessons->world_symbols, symbols_of(run, fact));
        TermList symbols = lessons->world_symbols.items[i];
        if (symbols.count && term_map_get(&premises->symbols, symbols.items[0]) &&
            count_known(premises, symbols) == symbols.count)
            all = term_and(run->terms, all, fact);
    }
    lessons->work -= run->world->facts.count / VISITS_PER_WORK / 4;
    return all;
}

Term premises_state(Premises *premises, bool guesses) {
    Terms *terms = premises->run->terms;
    Statement statement = {premises, terms, guesses, {0}};
    Term all = facts_between(&statement, premises->path, NULL);
    term_map_clear(&statement.of_join);
    TermMap done = {0};
    for (uint32_t i = 0; i < premises->listed.count; i++) {
        const Node *phi = atom_of_symbol(premises->run, premises->listed.items[i]);
        if (!phi || term_map_get(&premises->opened, phi->id) != TERM_TRUE ||
            term_map_get(&done, phi->id))
            continue;
        term_map_put(&done, phi->id, TERM_TRUE);
        all = term_and(terms, all, phi_is_an_operand(terms, phi));
    }
    term_map_clear(&done);
    return premises->path ? term_and(terms, all, world_facts(premises)) : all;
}
