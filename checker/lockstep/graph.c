#include "checker/lockstep/graph.h"

#include "checker/lockstep/recipe.h"
#include "semantics/memory/spaces.h"
#include "semantics/values/constants.h"

#include <string.h>

enum {
    DEEPEST_TRANSLATION = 7
};

typedef enum {
    KEY_LANES,
    KEY_CALL,
    KEY_FORM,
    KEY_OPERATION,
    KEY_PHI,
} KeyKind;

typedef LIST(uint32_t) Key;

static unsigned hash_key(const void *pointer) {
    const Key *key = pointer;
    uint32_t hash = 0;
    for (uint32_t i = 0; i < key->count; i++)
        hash = (hash ^ key->items[i]) * 0x9e3779b1U + (hash >> 15);
    return hash;
}

static int same_key(const void *a, const void *b) {
    const Key *x = a, *y = b;
    return x->count == y->count && !memcmp(x->items, y->items, x->count * sizeof *x->items);
}

static Key key_new(Graph *graph, KeyKind kind, uintptr_t about) {
    Key key = {0};
    uint32_t words[] = {kind, (uint32_t)about, (uint32_t)((uint64_t)about >> 32)};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        LIST_PUSH(graph->arena, key, words[i]);
    return key;
}

static Key key_of_nodes(Graph *graph, KeyKind kind, uintptr_t about, const Node *const *nodes,
                        uint32_t count) {
    Key key = key_new(graph, kind, about);
    for (uint32_t i = 0; i < count; i++)
        LIST_PUSH(graph->arena, key, nodes[i]->id);
    return key;
}

static Key key_of_lanes(Graph *graph, KeyKind kind, uintptr_t about, Lanes lanes) {
    Key key = key_new(graph, kind, about);
    for (uint32_t i = 0; i < lanes.count; i++) {
        LIST_PUSH(graph->arena, key, lanes.items[i].bits);
        LIST_PUSH(graph->arena, key, lanes.items[i].poison);
        LIST_PUSH(graph->arena, key, lanes.items[i].provenance);
    }
    return key;
}

static void *remember(Graph *graph, Key key, const void *value) {
    g_hash_table_insert(graph->known, arena_copy(graph->arena, &key, sizeof key), (void *)value);
    return (void *)value;
}

static Node *add_node(Graph *graph, Node description) {
    description.id = graph->nodes.count;
    Node *node = arena_copy(graph->arena, &description, sizeof description);
    LIST_PUSH(graph->arena, graph->nodes, node);
    return node;
}

Graph *graph_new(Arena *arena, Encoder *const encoders[2]) {
    Graph *graph = ARENA_NEW(arena, Graph);
    *graph = (Graph){arena,
                     encoders[0]->terms,
                     {encoders[0], encoders[1]},
                     .known = g_hash_table_new(hash_key, same_key)};
    LIST_PUSH(arena, graph->nodes, NULL);
    return graph;
}

void graph_free(Graph *graph) {
    g_hash_table_destroy(graph->known);
    term_map_clear(&graph->atom_of_symbol);
    term_map_clear(&graph->atoms_with_name);
}

static void claim_symbols(Graph *graph, const Node *atom, Lane lane) {
    Term roots[] = {lane.bits, lane.poison, lane.provenance};
    for (size_t i = 0; i < G_N_ELEMENTS(roots) && roots[i]; i++) {
        Term term = roots[i];
        while (term_op(graph->terms, term) == TERM_CONCAT)
            term = term_operand(graph->terms, term, 1);
        if (term_op(graph->terms, term) == TERM_VARIABLE)
            term_map_put(&graph->atom_of_symbol, term, atom->id);
    }
}

// Names repeat from one graph to the next, so that the solver's answers serve again.
Node *graph_atom(Graph *graph, AtomDescription description) {
    Encoder *encoder = graph->encoders[SIDE_SOURCE];
    uint32_t hash = g_str_hash(description.name) | 1,
             ordinal = term_map_get(&graph->atoms_with_name, hash) + 1;
    term_map_put(&graph->atoms_with_name, hash, ordinal);
    const char *name = arena_printf(graph->arena, "%s%s%s.%u", description.name,
                                    description.is_environments ? "e" : "",
                                    description.starts_block ? "b" : "", ordinal);
    graph->has_failed |= !encoder_accepts_type(encoder, description.type);
    const Type *type = graph->has_failed ? type_of_integer(graph->arena, 1) : description.type;
    Node *atom = add_node(
        graph, (Node){NODE_ATOM, .type = type,
                      lanes_of_variables(encoder, type, name, !description.is_never_poison),
                      description.is_steady || encoder->world->is_shader, description.birth});
    for (uint32_t i = 0; i < atom->lanes.count; i++) {
        Lane *lane = &atom->lanes.items[i];
        claim_symbols(graph, atom, *lane);
        if (description.starts_block)
            lane->bits = offset_constant(encoder, 0);
        if (description.is_environments && lane->provenance && !lane_type(type, i)->address_space)
            *lane = space_admit(encoder, lane_type(type, i), *lane);
    }
    if (atom->is_steady)
        remember(graph, key_of_lanes(graph, KEY_LANES, 0, atom->lanes), atom);
    return atom;
}

static bool are_constant(const Terms *terms, Lanes lanes) {
    for (uint32_t i = 0; i < lanes.count; i++) {
        Lane lane = lanes.items[i];
        if (!term_is_constant(terms, lane.bits) || !term_is_constant(terms, lane.poison) ||
            (lane.provenance && !term_is_constant(terms, lane.provenance)))
            return false;
    }
    return true;
}

// With one value, equal lanes are equal nodes.
static const Node *steady_node(Graph *graph, Node description) {
    Key key = key_of_lanes(graph, KEY_LANES, 0, description.lanes);
    const Node *known = g_hash_table_lookup(graph->known, &key);
    if (are_constant(graph->terms, description.lanes))
        description = (Node){NODE_CONSTANT, .type = description.type, description.lanes};
    description.is_steady = true;
    return known ? known : remember(graph, key, add_node(graph, description));
}

const Node *graph_integer(Graph *graph, Term constant) {
    return steady_node(
        graph, (Node){NODE_CONSTANT,
                      .type = type_of_integer(graph->arena, term_width(graph->terms, constant)),
                      lanes_of_one(graph->arena, lane_of_bits(constant))});
}

static const Node *failed(Graph *graph) {
    graph->has_failed = true;
    return graph_integer(graph, TERM_FALSE);
}

const Node *graph_constant(Graph *graph, Side side, const Value *constant) {
    Encoder *encoder = graph->encoders[side];
    encoder->behaviour->hazards.count = encoder->behaviour->choices.count = 0;
    if (!encoder_accepts_type(encoder, constant->type))
        return failed(graph);
    Lanes lanes = lanes_copy(graph->arena, constant_lanes(encoder, constant));
    if (encoder_has_failed(encoder) || encoder->behaviour->hazards.count ||
        encoder->behaviour->choices.count || !lanes.count)
        return failed(graph);
    bool has_undef = false;
    for (uint32_t i = 0; i < lanes.count; i++) {
        has_undef |= lane_has_readings(graph->terms, lanes.items[i]);
        if (lane_type(constant->type, i)->kind != TYPE_POINTER)
            lanes.items[i].provenance = NO_TERM;
    }
    if (!has_undef)
        return steady_node(graph, (Node){NODE_CONSTANT, .type = constant->type, lanes});
    Key key = key_of_lanes(graph, KEY_LANES, 0, lanes);
    Node *atom = g_hash_table_lookup(graph->known, &key);
    if (atom)
        return atom;
    bool is_undef = constant->kind == VALUE_UNDEF;
    atom =
        graph_atom(graph, (AtomDescription){"undef", constant->type, .is_never_poison = is_undef});
    atom->kind = is_undef ? NODE_UNDEF : NODE_ATOM;
    return remember(graph, key, atom);
}

const Node *graph_undef(Graph *graph, const Type *type) {
    return graph_constant(graph, SIDE_SOURCE, &(Value){VALUE_UNDEF, .type = type});
}

static Lanes evaluate(Graph *graph, const Recipe *recipe, Lanes *operands) {
    Evaluation evaluation = recipe_evaluate(graph->encoders[recipe->side], recipe, operands);
    return evaluation.has_freedom ? (Lanes){0} : evaluation.lanes;
}

static bool same_lanes(Lanes a, Lanes b) {
    return a.count == b.count && !memcmp(a.items, b.items, a.count * sizeof(Lane));
}

// Operations are one node if they do the same to stand-ins for the operands that may vary. A
// shuffle reads each lane anew, which no stand-in shows.
static const Node *unsteady_node(Graph *graph, Node description, Lanes *operands) {
    const Recipe *recipe = description.recipe;
    Nodes all = description.operands;
    uint32_t count = 0, last = 0;
    description.unsteady.items = ARENA_ARRAY(graph->arena, const Node *, all.count);
    for (uint32_t i = 0; i < all.count; i++) {
        if (all.items[i]->is_steady)
            continue;
        uint32_t rank = 0;
        for (uint32_t j = 0; j < all.count; j++)
            rank += !all.items[j]->is_steady && (all.items[j]->id < all.items[i]->id ||
                                                 (all.items[j] == all.items[i] && j < i));
        operands[i] = lanes_of_variables(graph->encoders[SIDE_SOURCE], all.items[i]->type,
                                         arena_printf(graph->arena, "operand.%u", rank), true);
        description.unsteady.items[rank] = all.items[i];
        description.unsteady.count = ++count;
        last = i;
    }
    Lanes stand_in = operands[last], form = evaluate(graph, recipe, operands);
    if (!form.count)
        return failed(graph);
    bool shuffles = recipe->instruction && recipe->instruction->opcode == OP_SHUFFLEVECTOR;
    if (!shuffles && same_lanes(form, stand_in))
        return all.items[last];
    if (are_constant(graph->terms, form))
        return steady_node(graph, description);
    Key key = key_of_lanes(graph, KEY_FORM, shuffles, form);
    description.form = GPOINTER_TO_UINT(g_hash_table_lookup(graph->known, &key));
    if (!description.form)
        description.form = GPOINTER_TO_UINT(
            remember(graph, key, GUINT_TO_POINTER(g_hash_table_size(graph->known) + 1)));
    key = key_of_nodes(graph, KEY_OPERATION, description.form, description.unsteady.items, count);
    const Node *known = g_hash_table_lookup(graph->known, &key);
    return known ? known : remember(graph, key, add_node(graph, description));
}

const Node *graph_apply(Graph *graph, const Recipe *recipe, const Node *const *operands,
                        uint32_t count) {
    if (graph->has_failed)
        return failed(graph);
    Key key = key_of_nodes(graph, KEY_CALL, (uintptr_t)recipe, operands, count);
    const Node *known = g_hash_table_lookup(graph->known, &key);
    if (known)
        return known;
    bool is_truth = recipe->asks_safety || recipe->kind == RECIPE_ADDRESS, is_steady = true;
    Node node = {NODE_OPERATION,
                 .type = is_truth ? type_of_integer(graph->arena, 1) : recipe->type,
                 .recipe = recipe,
                 {arena_copy(graph->arena, operands, count * sizeof *operands), count, count}};
    Lanes *lanes = ARENA_ARRAY(graph->arena, Lanes, count);
    for (uint32_t i = 0; i < count; i++) {
        lanes[i] = operands[i]->lanes;
        is_steady &= operands[i]->is_steady;
        node.birth = MAX(node.birth, operands[i]->birth);
    }
    node.lanes = evaluate(graph, recipe, arena_copy(graph->arena, lanes, count * sizeof *lanes));
    if (!node.lanes.count)
        return failed(graph);
    return remember(graph, key,
                    is_steady ? steady_node(graph, node) : unsteady_node(graph, node, lanes));
}

const Node *graph_phi(Graph *graph, const Entry *join, uint32_t birth, const Node *const *incoming,
                      uint32_t count) {
    AtomDescription description = {"phi", incoming[0]->type, birth, true, true, false, false};
    bool differ = false;
    for (uint32_t i = 0; i < count; i++) {
        differ |= incoming[i] != incoming[0];
        description.is_steady &= incoming[i]->is_steady;
        for (uint32_t lane = 0; lane < incoming[i]->lanes.count; lane++)
            description.is_never_poison &= incoming[i]->lanes.items[lane].poison == TERM_FALSE;
    }
    if (!differ)
        return incoming[0];
    Key key = key_of_nodes(graph, KEY_PHI, (uintptr_t)join, incoming, count);
    Node *phi = g_hash_table_lookup(graph->known, &key);
    if (phi)
        return phi;
    phi = graph_atom(graph, description);
    phi->kind = NODE_PHI;
    phi->home = join;
    phi->operands =
        (Nodes){arena_copy(graph->arena, incoming, count * sizeof *incoming), count, count};
    return remember(graph, key, phi);
}

typedef struct {
    Graph *graph;
    const Entry *home;
    uint32_t serial, edge;
} Translation;

static const Node *translate(const Translation *translation, const Node *node, uint32_t depth) {
    if (node->birth < translation->serial)
        return node;
    if (node->kind == NODE_PHI && node->home == translation->home)
        return node->operands.items[translation->edge];
    if (node->kind != NODE_OPERATION || depth == DEEPEST_TRANSLATION)
        return NULL;
    const Node **operands =
        ARENA_ARRAY(translation->graph->arena, const Node *, node->operands.count);
    for (uint32_t i = 0; i < node->operands.count; i++) {
        operands[i] = translate(translation, node->operands.items[i], depth + 1);
        if (!operands[i])
            return NULL;
    }
    return graph_apply(translation->graph, node->recipe, operands, node->operands.count);
}

const Node *graph_on_edge(Graph *graph, const Node *node, const Entry *home, uint32_t serial,
                          uint32_t edge) {
    return translate(&(Translation){graph, home, serial, edge}, node, 0);
}

const Node *graph_synthesise(Graph *graph, Instruction description, const Type *const *types,
                             const Node *const *operands) {
    description.operands = ARENA_ARRAY(graph->arena, const Value *, description.operand_count);
    for (uint32_t i = 0; i < description.operand_count; i++)
        description.operands[i] = arena_copy(
            graph->arena, &(Value){.type = types ? types[i] : operands[i]->type}, sizeof(Value));
    Recipe recipe = {RECIPE_RESULT, SIDE_SOURCE, description.result.type,
                     .instruction = arena_copy(graph->arena, &description, sizeof description)};
    return graph_apply(graph, arena_copy(graph->arena, &recipe, sizeof recipe), operands,
                       description.operand_count);
}

static const Node *synthesise(Graph *graph, Instruction description, const Node *const *operands) {
    return graph_synthesise(graph, description, NULL, operands);
}

const Node *graph_offset(Graph *graph, const Node *pointer, const Node *bytes) {
    static const Type POINTER = {.kind = TYPE_POINTER};
    return graph_synthesise(graph,
                            (Instruction){{.type = &POINTER},
                                          OP_GETELEMENTPTR,
                                          .operand_count = 2,
                                          .subject_type = type_of_integer(graph->arena, 8)},
                            (const Type *[]){&POINTER, bytes->type},
                            (const Node *[]){pointer, bytes});
}

const Node *graph_compare(Graph *graph, Predicate predicate, const Node *a, const Node *b) {
    return synthesise(graph,
                      (Instruction){{.type = type_of_integer(graph->arena, 1)},
                                    OP_ICMP,
                                    .predicate = predicate,
                                    .operand_count = 2},
                      (const Node *[]){a, b});
}

const Node *graph_flagged(Graph *graph, Opcode opcode, uint32_t flags, const Node *a,
                          const Node *b) {
    return synthesise(graph, (Instruction){{.type = a->type}, opcode, flags, .operand_count = 2},
                      (const Node *[]){a, b});
}

const Node *graph_cast(Graph *graph, Opcode opcode, const Node *a, uint32_t width) {
    return synthesise(
        graph,
        (Instruction){{.type = type_of_integer(graph->arena, width)}, opcode, .operand_count = 1},
        &a);
}

const Node *graph_address_is_usable(Graph *graph, const Node *address, uint64_t size,
                                    uint64_t align) {
    Recipe recipe = {RECIPE_ADDRESS, SIDE_SOURCE, .size = size, .align = align};
    return graph_apply(graph, arena_copy(graph->arena, &recipe, sizeof recipe), &address, 1);
}

void node_mark_operations(const Node *node, TermMap *marks) {
    if (node->kind != NODE_OPERATION || term_map_get(marks, node->id))
        return;
    term_map_put(marks, node->id, 1);
    for (uint32_t i = 0; i < node->operands.count; i++)
        node_mark_operations(node->operands.items[i], marks);
}

bool nodes_have_same_shape(const Terms *terms, const Node *a, const Node *b) {
    for (uint32_t i = 0; i < a->lanes.count && a->lanes.count == b->lanes.count; i++) {
        Lane x = a->lanes.items[i], y = b->lanes.items[i];
        if (term_width(terms, x.bits) != term_width(terms, y.bits) ||
            !x.provenance != !y.provenance)
            return false;
    }
    return a->lanes.count == b->lanes.count;
}

bool nodes_have_same_bits(const Node *a, const Node *b) {
    for (uint32_t i = 0; i < a->lanes.count && a->lanes.count == b->lanes.count; i++)
        if (a->lanes.items[i].bits != b->lanes.items[i].bits ||
            a->lanes.items[i].provenance != b->lanes.items[i].provenance)
            return false;
    return a->lanes.count == b->lanes.count;
}
