#include "checker/lockstep/goals.h"

#include "checker/lockstep/readings.h"
#include "checker/lockstep/widening.h"
#include "checker/solver/dump.h"
#include "semantics/term/evaluator.h"

enum {
    SMALL_GOAL = 60, // terms
    SMALL_NUMBERS = 61,
    DEEPEST_CONGRUENCE = 200,
    CONDITIONS_FOR_A_DEAD_END = 3,
    MOST_FOR_A_QUERY = WORK_PER_SECOND / 3,
    TERMS_PER_WORK = 8,
};

static Term small_number(void *context, const Model *model, Term point) {
    uint32_t hash = (point + (uint32_t)(uintptr_t)context * 7919U) * 0x9e3779b1U;
    return term_like(model->terms, point, 1 + (hash >> 16) % SMALL_NUMBERS);
}

bool terms_look_alike(LockstepRun *run, Term a, Term b) {
    if (a == b || !a || !b || term_width(run->terms, a) != term_width(run->terms, b))
        return a == b;
    Evaluator *evaluator = evaluator_new(run->terms, (Term[]){a, b}, 2);
    bool are_alike = true;
    for (uintptr_t i = 0; are_alike && i < G_N_ELEMENTS(run->samples); i++) {
        Model *sample = &run->samples[i];
        sample->terms = run->terms;
        sample->filler = small_number;
        sample->filler_context = (void *)i;
        evaluator_run(evaluator, sample, NULL);
        are_alike = evaluator_value(evaluator, a) == evaluator_value(evaluator, b);
    }
    run->lessons->work -= 1 + (int64_t)evaluator_cost(evaluator) / TERMS_PER_WORK;
    evaluator_free(evaluator);
    return are_alike;
}

bool nodes_look_alike(LockstepRun *run, const Node *a, const Node *b) {
    bool are_alike = nodes_have_same_shape(run->terms, a, b);
    for (uint32_t i = 0; are_alike && i < a->lanes.count; i++) {
        Lane x = a->lanes.items[i], y = b->lanes.items[i];
        are_alike = x.poison == TERM_TRUE || (terms_look_alike(run, x.provenance, y.provenance) &&
                                              terms_look_alike(run, x.bits, y.bits));
    }
    return are_alike;
}

static void add_terms(LockstepRun *run, TermList *terms, const Node *node) {
    for (uint32_t i = 0; node && i < node->lanes.count; i++) {
        Lane lane = node->lanes.items[i];
        LIST_PUSH(run->arena, *terms, lane.bits);
        LIST_PUSH(run->arena, *terms, lane.poison);
        if (lane.provenance)
            LIST_PUSH(run->arena, *terms, lane.provenance);
    }
}

TermList goal_terms(LockstepRun *run, Goal goal) {
    TermList terms = {0};
    add_terms(run, &terms, goal.source);
    add_terms(run, &terms, goal.target);
    if (goal.kind != GOAL_NEVER)
        return terms;
    LIST_PUSH(run->arena, terms, goal.condition);
    for (const Entry *entry = goal.path;
         entry && goal.condition == TERM_TRUE && terms.count <= CONDITIONS_FOR_A_DEAD_END;
         entry = entry->before)
        if (entry->kind == ENTRY_FACT || entry->kind == ENTRY_GUESS)
            LIST_PUSH(run->arena, terms, entry->fact);
    return terms;
}

static Term differ(Terms *terms, Lane a, Lane b) {
    Term differs = term_ne(terms, a.bits, b.bits);
    return a.provenance ? term_or(terms, differs, term_ne(terms, a.provenance, b.provenance))
                        : differs;
}

static Term fails_to_refine(Terms *terms, Lanes source, Lanes target, bool allows_any_value) {
    Term fails = TERM_FALSE;
    for (uint32_t i = 0; i < source.count; i++) {
        Lane s = source.items[i], t = target.items[i];
        Term differs =
            term_or(terms, t.poison, allows_any_value ? TERM_FALSE : differ(terms, s, t));
        fails = term_or(terms, fails, term_and_not(terms, differs, s.poison));
    }
    return fails;
}

// The source may answer with any member: that of each copy, or the one that follows the target's
// reads.
static Term no_member_matches(Readings *readings, const Node *source, Lanes target) {
    Terms *terms = readings->run->terms;
    Term fails = TERM_TRUE;
    for (uint32_t copy = 0; copy < readings->copies; copy++)
        fails =
            term_and(terms, fails,
                     fails_to_refine(terms, readings_rename_lanes(readings, source->lanes, copy),
                                     target, source->kind == NODE_UNDEF));
    Lanes following = readings->copies > 1 ? readings_of_source(readings, source) : (Lanes){0};
    return following.count
               ? term_and(terms, fails, fails_to_refine(terms, following, target, false))
               : fails;
}

// NO_TERM if the target reads too much.
static Term failure_of(Readings *readings, Goal goal) {
    Terms *terms = readings->run->terms;
    readings->copies = 1;
    if (goal.kind == GOAL_NEVER)
        return goal.condition;
    readings->first_copy = goal.kind == GOAL_DEFINED;
    Lanes target = readings_of_target(readings, goal.target, goal.source);
    readings->run->has_met_undef |= readings->has_failed || readings->copies > 1;
    if (readings->has_failed)
        return NO_TERM;
    Lane truth = target.items[0];
    if (goal.kind == GOAL_REFINES)
        return no_member_matches(readings, goal.source, target);
    if (goal.kind != GOAL_DEFINED)
        return term_not(terms, goal.kind == GOAL_TRUE
                                   ? term_and_not(terms, truth.bits, truth.poison)
                                   : term_or(terms, truth.bits, truth.poison));
    Term fails = TERM_FALSE;
    for (uint32_t i = 0; i < target.count; i++)
        fails = term_or(terms, fails,
                        term_or(terms, target.items[i].poison,
                                differ(terms, target.items[i], goal.target->lanes.items[i])));
    return fails;
}

static Solved ask(LockstepRun *run, Term formula) {
    Lessons *lessons = run->lessons;
    if (term_is_constant(run->terms, formula))
        return formula == TERM_TRUE ? SOLVED_SAT : SOLVED_UNSAT;
    if (term_map_get(&lessons->answers, formula))
        return term_map_get(&lessons->answers, formula) - 1;
    int64_t allowed = MIN(lessons->work / 2, MOST_FOR_A_QUERY), left = allowed;
    Model model = {.terms = run->terms};
    Solved solved = solver_ask(lessons->solver, "lockstep", formula, &left, &model);
    model_clear(&model);
    lessons->work -= allowed - left;
    term_map_put(&lessons->answers, formula, solved + 1);
    return solved;
}

// Gives the failure that is left open, under the premises of that reach.
static Term formula_of(LockstepRun *run, Goal goal, PremiseReach reach, uint32_t *copies) {
    TermList about = reach == REACH_NOTHING ? (TermList){0} : goal_terms(run, goal);
    Premises premises = premises_choose(run, goal.path, about.items, about.count, reach);
    Readings readings = {.run = run, .path = goal.path, .opened = &premises.opened};
    Term formula = failure_of(&readings, goal);
    if (formula && formula != TERM_FALSE) {
        bool settles = goal.kind == GOAL_NEVER || goal.kind == GOAL_DEFINED;
        Term known = premises_state(&premises, settles);
        formula = term_and(run->terms, formula, known);
        known = settles && readings.copies > 1 ? premises_state(&premises, false) : known;
        for (uint32_t copy = 1; copy < readings.copies; copy++)
            formula = term_and(run->terms, formula, readings_rename(&readings, known, copy));
    }
    *copies = readings.copies;
    readings_free(&readings);
    premises_free(&premises);
    return formula;
}

// What is too hard without premises is not tried with many.
static bool holds_as_it_is(LockstepRun *run, Goal goal, PremiseReach most) {
    for (PremiseReach reach = REACH_NOTHING; reach <= most && !run_is_over(run); reach++) {
        Term formula = formula_of(run, goal, reach, &(uint32_t){0});
        if (formula && reach == REACH_NOTHING && reach < most && goal.kind != GOAL_REFINES &&
            formula != TERM_FALSE)
            continue;
        Solved solved = formula ? ask(run, formula) : SOLVED_UNKNOWN;
        if (solved == SOLVED_UNSAT || !formula ||
            (solved == SOLVED_UNKNOWN && reach > REACH_NOTHING))
            return solved == SOLVED_UNSAT && !run->graph->has_failed;
    }
    return false;
}

typedef struct {
    LockstepRun *run;
    PremiseReach reach;
    GHashTable *tried; // by both ids: 1 for false and 2 for true
} Search;

static bool refines(Search *search, Goal goal, uint32_t depth);

// The target's operation on the source's operands lies between the two.
static bool refines_by_parts(Search *search, Goal goal, uint32_t depth) {
    LockstepRun *run = search->run;
    Nodes old = goal.source->operands, new = goal.target->operands;
    if (goal.source->kind != NODE_OPERATION || goal.target->kind != NODE_OPERATION ||
        old.count != new.count || depth == DEEPEST_CONGRUENCE)
        return false;
    const Node **operands = arena_copy(run->arena, old.items, old.count * sizeof *old.items);
    if (old.count == 2 && !nodes_look_alike(run, old.items[0], new.items[0])) {
        operands[0] = old.items[1];
        operands[1] = old.items[0];
    }
    bool differs = false;
    for (uint32_t i = 0; i < new.count; i++) {
        if (new.items[i]->kind == NODE_CONSTANT && operands[i]->kind == NODE_CONSTANT)
            operands[i] = new.items[i];
        differs |= operands[i] != new.items[i];
        if (!nodes_look_alike(run, operands[i], new.items[i]))
            return false;
    }
    for (uint32_t i = 0; differs && i < new.count; i++)
        if (!refines(search, (Goal){GOAL_REFINES, goal.path, operands[i], .target = new.items[i]},
                     depth + 1))
            return false;
    goal.target = graph_apply(run->graph, goal.target->recipe, operands, new.count);
    return differs && refines(search, goal, depth + 1);
}

typedef struct {
    Graph *graph;
    TermMap shared, done;
} Cut;

// Extensions are kept, since what they say of their results costs nothing.
static const Node *cut_shared(Cut *cut, const Node *node, bool makes_atoms) {
    Graph *graph = cut->graph;
    if (node->kind != NODE_OPERATION)
        return node;
    const Node *result = graph->nodes.items[term_map_get(&cut->done, node->id)];
    if (result)
        return result;
    const Instruction *instruction = node->recipe->instruction;
    bool extends =
        instruction && (instruction->opcode == OP_ZEXT || instruction->opcode == OP_SEXT);
    if (makes_atoms && !extends && term_map_get(&cut->shared, node->id)) {
        result = graph_atom(
            graph, (AtomDescription){"cut", node->type, node->birth, .is_steady = node->is_steady});
    } else {
        const Node **operands = ARENA_ARRAY(graph->arena, const Node *, node->operands.count);
        for (uint32_t i = 0; i < node->operands.count; i++)
            operands[i] = cut_shared(cut, node->operands.items[i], makes_atoms);
        result = graph_apply(graph, node->recipe, operands, node->operands.count);
    }
    term_map_put(&cut->done, node->id, result->id);
    return result;
}

static bool refines_whatever_is_shared(LockstepRun *run, Goal goal) {
    Cut cut = {.graph = run->graph};
    node_mark_operations(goal.source, &cut.shared);
    const Node *whole = goal.target;
    goal.target = cut_shared(&cut, goal.target, true);
    goal.source = cut_shared(&cut, goal.source, false);
    term_map_clear(&cut.shared);
    term_map_clear(&cut.done);
    return goal.target != whole && holds_as_it_is(run, goal, REACH_NOTHING);
}

// Where the source's extensions can be moved inwards to give the target's bits, the narrow
// arithmetic is left out of the query.
static bool refines_once_widened(Search *search, Goal goal) {
    const Node *narrow = goal.source;
    goal.source = widened(search->run->graph, narrow);
    return goal.source != narrow && !nodes_have_same_bits(narrow, goal.target) &&
           nodes_have_same_bits(goal.source, goal.target) &&
           (goal.source == goal.target ||
            holds_as_it_is(search->run, goal, MIN(search->reach, REACH_FACTS)));
}

static bool refines(Search *search, Goal goal, uint32_t depth) {
    LockstepRun *run = search->run;
    if (goal.source == goal.target)
        return true;
    if (!nodes_have_same_shape(run->terms, goal.source, goal.target) || run_is_over(run))
        return false;
    void *key = (void *)((uintptr_t)goal.source->id << 32 | goal.target->id);
    uintptr_t known = (uintptr_t)g_hash_table_lookup(search->tried, key);
    if (known)
        return known - 1;
    g_hash_table_insert(search->tried, key, (void *)1);
    uint32_t copies, size = UINT32_MAX;
    Term formula = formula_of(run, goal, REACH_NOTHING, &copies);
    if (formula)
        g_free(term_collect(run->terms, &formula, 1, 0, &size));
    bool holds = formula == TERM_FALSE || refines_once_widened(search, goal) ||
                 ((size > SMALL_GOAL || copies > 1) && (refines_by_parts(search, goal, depth) ||
                                                        refines_whatever_is_shared(run, goal))) ||
                 holds_as_it_is(run, goal, search->reach);
    g_hash_table_insert(search->tried, key, (void *)(uintptr_t)(holds + 1));
    return holds;
}

bool goal_holds(LockstepRun *run, Goal goal, PremiseReach reach) {
    if (goal.kind != GOAL_REFINES)
        return holds_as_it_is(run, goal, reach);
    g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
    return refines(&(Search){run, reach, tried}, goal, 0) && !run->graph->has_failed;
}
