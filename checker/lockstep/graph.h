// The values of both sides as one graph. Its leaves are *atoms*: arguments, and whatever a load, a
// call or a phi gives. An atom that is not steady stands for any set of values, of which its lanes
// are one member, and each use of a node reads its operands anew.
#ifndef ASSAY_CHECKER_LOCKSTEP_GRAPH_H
#define ASSAY_CHECKER_LOCKSTEP_GRAPH_H

#include "semantics/encoder.h"

typedef struct Entry Entry;
typedef struct Node Node;

typedef enum {
    RECIPE_RESULT,     // of the instruction
    RECIPE_METADATA,   // the operand under the instruction's metadata
    RECIPE_ATTRIBUTES, // the operand under `attributes`
    RECIPE_ADDRESS,    // whether the operand has `align`, and `size` bytes within its block
    RECIPE_CONTENTS,   // of the constant that the operand points into
} RecipeKind;

typedef struct {
    RecipeKind kind;
    Side side;
    const Type *type;
    const Instruction *instruction;
    bool asks_safety; // gives whether there is no undefined behaviour, in place of the value
    AttributeSet attributes;
    uint64_t size, align;
} Recipe;

typedef enum {
    NODE_CONSTANT,
    NODE_UNDEF, // an atom, which is all values but poison
    NODE_ATOM,
    NODE_PHI, // an atom, which is one of its operands
    NODE_OPERATION,
} NodeKind;

typedef LIST(const Node *) Nodes;

struct Node {
    NodeKind kind;
    uint32_t id;
    const Type *type;
    Lanes lanes;
    bool is_steady; // it has one value
    uint32_t birth; // the serial of the latest entry of a path that it depends on
    const Recipe *recipe;
    Nodes operands;
    const Entry *home; // NODE_PHI

    // An operation that is not steady is the function with this number, of these operands.
    uint32_t form;
    Nodes unsteady;
};

typedef struct {
    Arena *arena;
    Terms *terms;
    Encoder *encoders[2]; // by side
    GHashTable *known;
    Nodes nodes;             // by id; the first is null
    TermMap atom_of_symbol;  // from a variable to an id
    TermMap atoms_with_name; // from the hash of a name to their count
    bool has_failed;         // something has no place in the graph, and the nodes mean nothing
} Graph;

Graph *graph_new(Arena *arena, Encoder *const encoders[2]);
void graph_free(Graph *graph);

typedef struct {
    const char *name; // need not be unique
    const Type *type;
    uint32_t birth;
    bool is_steady, is_never_poison;
    bool is_environments; // as a pointer it is null if its address is zero
    bool starts_block;
} AtomDescription;

Node *graph_atom(Graph *graph, AtomDescription description);
const Node *graph_constant(Graph *graph, Side side, const Value *constant);
const Node *graph_undef(Graph *graph, const Type *type);
const Node *graph_integer(Graph *graph, Term constant);

// The recipe outlives the graph.
const Node *graph_apply(Graph *graph, const Recipe *recipe, const Node *const *operands,
                        uint32_t count);

// What is `incoming[i]` on edge number i of the join.
const Node *graph_phi(Graph *graph, const Entry *join, uint32_t birth, const Node *const *incoming,
                      uint32_t count);

// The node as it is on one edge into `home`, which has that serial. Null if it has no value there.
const Node *graph_on_edge(Graph *graph, const Node *node, const Entry *home, uint32_t serial,
                          uint32_t edge);

// An instruction that neither side has. `types` is null for those of the operands.
const Node *graph_synthesise(Graph *graph, Instruction description, const Type *const *types,
                             const Node *const *operands);

const Node *graph_offset(Graph *graph, const Node *pointer, const Node *bytes);
const Node *graph_compare(Graph *graph, Predicate predicate, const Node *a, const Node *b);
const Node *graph_flagged(Graph *graph, Opcode opcode, uint32_t flags, const Node *a,
                          const Node *b);
const Node *graph_cast(Graph *graph, Opcode opcode, const Node *a, uint32_t width);
const Node *graph_address_is_usable(Graph *graph, const Node *address, uint64_t size,
                                    uint64_t align);

static inline const Node *graph_binary(Graph *graph, Opcode opcode, const Node *a, const Node *b) {
    return graph_flagged(graph, opcode, 0, a, b);
}

static inline Lane node_lane(const Node *node) {
    return node->lanes.items[0];
}

static inline bool node_is_atom(const Node *node) {
    return node->kind != NODE_CONSTANT && node->kind != NODE_OPERATION;
}

// Maps the ids of the operations in the node to 1.
void node_mark_operations(const Node *node, TermMap *marks);

// Whether the lanes have the same widths, and pointers in the same places.
bool nodes_have_same_shape(const Terms *terms, const Node *a, const Node *b);

// Whether they are equal as far as neither is poison or varies.
bool nodes_have_same_bits(const Node *a, const Node *b);

#endif
