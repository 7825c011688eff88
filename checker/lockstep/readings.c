#include "checker/lockstep/readings.h"

#include "checker/lockstep/recipe.h"

enum {
    MOST_VISITS = 600,
    VISITS_PER_WORK = 8
};

// Whether the operands cannot vary unless the result does, or is poison.
static bool is_injective(const Node *node) {
    const Instruction *instruction = node->recipe->instruction;
    if (node->recipe->kind != RECIPE_RESULT || node->recipe->asks_safety || node->lanes.count != 1)
        return !node->recipe->asks_safety &&
               (node->recipe->kind == RECIPE_METADATA || node->recipe->kind == RECIPE_ATTRIBUTES);
    Opcode opcode = instruction->opcode;
    return opcode == OP_ADD || opcode == OP_SUB || opcode == OP_XOR || opcode == OP_ZEXT ||
           opcode == OP_SEXT;
}

static void mark_defined(Readings *readings, const Node *node) {
    if (node->is_steady || term_map_get(&readings->defined, node->id))
        return;
    term_map_put(&readings->defined, node->id, TERM_TRUE);
    if (node->kind != NODE_OPERATION)
        return;
    const Instruction *instruction = node->recipe->instruction;
    for (uint32_t i = 0; is_injective(node) && i < node->operands.count; i++)
        mark_defined(readings, node->operands.items[i]);
    if (node->recipe->kind != RECIPE_RESULT || instruction->opcode != OP_GETELEMENTPTR ||
        node->lanes.count != 1)
        return;
    mark_defined(readings, node->operands.items[0]);
    const Type *element = instruction->subject_type;
    if (node->operands.count == 2 && instruction->flags & FLAG_INBOUNDS &&
        layout_alloc_size(&readings->run->world->source->module->layout, element))
        mark_defined(readings, node->operands.items[1]);
}

static bool has_one_member(Readings *readings, const Node *node) {
    return node->is_steady || term_map_get(&readings->defined, node->id);
}

static void learn_defined(Readings *readings) {
    readings->knows_defined = true;
    for (const Entry *entry = readings->path; entry; entry = entry->before)
        if (entry->kind == ENTRY_FACT)
            mark_defined(readings, entry->value);
        else if (entry->address && entry->side == SIDE_SOURCE)
            mark_defined(readings, entry->address);
    readings->run->lessons->work -= (readings->path ? readings->path->depth : 0) / VISITS_PER_WORK;
}

typedef struct {
    Readings *readings;
    uint32_t copy;
} Renaming;

static Term rename_variable(void *context, Term original, TermShape shape) {
    const Renaming *renaming = context;
    LockstepRun *run = renaming->readings->run;
    const Node *atom = shape.op == TERM_VARIABLE ? atom_of_symbol(run, original) : NULL;
    if (!atom || has_one_member(renaming->readings, atom))
        return term_make(run->terms, shape);
    return term_variable(run->terms, shape.width, MARK_INPUT, "%s'%u",
                         term_symbol_name(run->terms, shape.parameter), renaming->copy);
}

static TermRewriter *renaming_for(Readings *readings, uint32_t copy) {
    TermRewriter *rewriter = &readings->renamings[copy];
    if (!rewriter->rebuild)
        *rewriter = (TermRewriter){
            MARK_INPUT,
            rename_variable,
            arena_copy(readings->run->arena, &(Renaming){readings, copy}, sizeof(Renaming)),
            {0}};
    return rewriter;
}

Term readings_rename(Readings *readings, Term term, uint32_t copy) {
    return copy ? term_rewrite(readings->run->terms, renaming_for(readings, copy), term) : term;
}

Lanes readings_rename_lanes(Readings *readings, Lanes lanes, uint32_t copy) {
    if (!copy)
        return lanes;
    lanes = lanes_copy(readings->run->arena, lanes);
    for (uint32_t i = 0; i < lanes.count; i++)
        lanes.items[i] =
            lane_rewrite(readings->run->terms, renaming_for(readings, copy), lanes.items[i]);
    return lanes;
}

static bool is_operation(const Node *node, Opcode opcode) {
    return node->kind == NODE_OPERATION && node->recipe->kind == RECIPE_RESULT &&
           node->recipe->instruction->opcode == opcode;
}

// The first of the operands of which only one is read.
static uint32_t first_alternative(const Node *node) {
    if (node->kind == NODE_PHI)
        return 0;
    return is_operation(node, OP_SELECT) && node->operands.items[0]->lanes.count == 1
               ? 1
               : node->operands.count;
}

static void add_masks(TermMap *into, const TermMap *from) {
    for (uint32_t i = 0; i < from->capacity; i++)
        if (from->entries[i][0])
            term_map_put(into, from->entries[i][0],
                         term_map_get(into, from->entries[i][0]) | from->entries[i][1]);
}

// The atoms that one read of the node reads. False if it reads one twice.
static bool add_footprint(Readings *readings, const Node *node, TermMap *atoms) {
    if (has_one_member(readings, node))
        return true;
    if (--readings->visits_left < 0 || is_operation(node, OP_SHUFFLEVECTOR))
        return false;
    if (node_is_atom(node)) {
        if (term_map_get(atoms, node->id))
            return false;
        term_map_put(atoms, node->id, 1);
        if (term_map_get(readings->opened, node->id) != TERM_TRUE)
            return true;
    }
    bool is_linear = true;
    for (uint32_t i = 0; is_linear && i < first_alternative(node); i++)
        is_linear = add_footprint(readings, node->operands.items[i], atoms);
    TermMap before = term_map_copy(atoms);
    for (uint32_t i = first_alternative(node); is_linear && i < node->operands.count; i++) {
        TermMap own = term_map_copy(&before);
        is_linear = add_footprint(readings, node->operands.items[i], &own);
        add_masks(atoms, &own);
        term_map_clear(&own);
    }
    term_map_clear(&before);
    return is_linear;
}

static Lanes read_atom(Readings *readings, const Node *atom) {
    TermMap footprint = {0};
    if (!add_footprint(readings, atom, &footprint)) {
        term_map_clear(&footprint);
        term_map_put(&footprint, atom->id, 1);
        term_map_put(readings->opened, atom->id, TERM_FALSE);
    }
    uint32_t busy = (1U << readings->first_copy) - 1;
    for (uint32_t i = 0; i < footprint.capacity; i++)
        if (footprint.entries[i][0])
            busy |= term_map_get(&readings->taken, footprint.entries[i][0]);
    uint32_t copy = (uint32_t)__builtin_ctz(~busy);
    readings->has_failed |= copy == MOST_COPIES;
    copy = MIN(copy, MOST_COPIES - 1);
    for (uint32_t i = 0; i < footprint.capacity; i++)
        footprint.entries[i][1] = 1U << copy;
    add_masks(&readings->taken, &footprint);
    term_map_clear(&footprint);
    readings->copies = MAX(readings->copies, copy + 1);
    LIST_PUSH(readings->run->arena, readings->made, ((Reading){atom->id, copy}));
    return readings_rename_lanes(readings, atom->lanes, copy);
}

static Lanes with_operands(Readings *readings, const Node *node, Lanes *operands) {
    bool is_same = true;
    for (uint32_t i = 0; i < node->operands.count; i++)
        is_same &= operands[i].items == node->operands.items[i]->lanes.items;
    if (is_same || readings->has_failed)
        return node->lanes;
    Evaluation evaluation =
        recipe_evaluate(readings->run->graph->encoders[node->recipe->side], node->recipe, operands);
    readings->has_failed |= evaluation.has_freedom || !evaluation.lanes.count;
    return readings->has_failed ? node->lanes : evaluation.lanes;
}

static Lanes read_target(Readings *readings, const Node *node) {
    if (has_one_member(readings, node))
        return node->lanes;
    readings->has_failed |= --readings->visits_left < 0 || is_operation(node, OP_SHUFFLEVECTOR);
    if (readings->has_failed)
        return node->lanes;
    if (node_is_atom(node))
        return read_atom(readings, node);
    Lanes *operands = ARENA_ARRAY(readings->run->arena, Lanes, node->operands.count);
    uint32_t first = first_alternative(node), made = readings->made.count;
    for (uint32_t i = 0; i < first; i++)
        operands[i] = read_target(readings, node->operands.items[i]);
    if (first < node->operands.count) {
        TermMap before = term_map_copy(&readings->taken);
        operands[first] = read_target(readings, node->operands.items[first]);
        TermMap after = readings->taken;
        readings->taken = before;
        operands[first + 1] = read_target(readings, node->operands.items[first + 1]);
        add_masks(&readings->taken, &after);
        term_map_clear(&after);
    }
    Lanes lanes = with_operands(readings, node, operands);
    if (term_map_get(&readings->shared, node->id) == 1) {
        term_map_put(&readings->shared, node->id, readings->parts.count + 2);
        LIST_PUSH(readings->run->arena, readings->parts, lanes);
        readings->made.count = made;
    }
    return lanes;
}

static Lanes read_afresh(Readings *readings, const Node *node) {
    term_map_clear(&readings->taken);
    readings->made.count = 0;
    readings->copies = 1;
    readings->has_failed = false;
    readings->visits_left = MOST_VISITS;
    Lanes lanes = read_target(readings, node);
    readings->run->lessons->work -= (MOST_VISITS - readings->visits_left) / VISITS_PER_WORK;
    return lanes;
}

static void forget_renamings(Readings *readings) {
    for (uint32_t i = 0; i < MOST_COPIES; i++)
        term_map_clear(&readings->renamings[i].done);
}

// What the path says of undef is looked up only if some atom is read twice.
Lanes readings_of_target(Readings *readings, const Node *node, const Node *source) {
    if (!node->is_steady && (readings->first_copy || readings->opened->count))
        learn_defined(readings);
    Lanes lanes = read_afresh(readings, node);
    if (readings->copies == 1 && !readings->has_failed)
        return lanes;
    if (!readings->knows_defined)
        learn_defined(readings);
    forget_renamings(readings);
    if (source)
        node_mark_operations(source, &readings->shared);
    return read_afresh(readings, node);
}

static Lanes read_source(Readings *readings, const Node *node, TermMap *counts) {
    if (node->is_steady)
        return node->lanes;
    if (term_map_get(&readings->shared, node->id) > 1)
        return readings->parts.items[term_map_get(&readings->shared, node->id) - 2];
    readings->has_failed |= --readings->visits_left < 0;
    if (readings->has_failed)
        return node->lanes;
    if (node_is_atom(node)) {
        uint32_t wanted = term_map_get(counts, node->id) + 1, copy = 0;
        term_map_put(counts, node->id, wanted);
        for (uint32_t i = 0; wanted && i < readings->made.count; i++)
            if (readings->made.items[i].atom == node->id && wanted--)
                copy = readings->made.items[i].copy;
        return readings_rename_lanes(readings, node->lanes, copy);
    }
    Lanes *operands = ARENA_ARRAY(readings->run->arena, Lanes, node->operands.count);
    for (uint32_t i = 0; i < node->operands.count; i++)
        operands[i] = read_source(readings, node->operands.items[i], counts);
    return with_operands(readings, node, operands);
}

Lanes readings_of_source(Readings *readings, const Node *node) {
    TermMap counts = {0};
    readings->visits_left = MOST_VISITS;
    Lanes lanes = read_source(readings, node, &counts);
    term_map_clear(&counts);
    bool has_failed = readings->has_failed;
    readings->has_failed = false;
    return has_failed ? (Lanes){0} : lanes;
}

void readings_free(Readings *readings) {
    term_map_clear(&readings->defined);
    term_map_clear(&readings->shared);
    term_map_clear(&readings->taken);
    forget_renamings(readings);
}
