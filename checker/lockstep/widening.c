#include "checker/lockstep/widening.h"

enum {
    DEEPEST = 10
};

static const Instruction *instruction_of(const Node *node) {
    bool is_result = node->kind == NODE_OPERATION && node->recipe->kind == RECIPE_RESULT &&
                     !node->recipe->asks_safety && node->lanes.count == 1 &&
                     node->type->kind != TYPE_VECTOR;
    return is_result ? node->recipe->instruction : NULL;
}

static const Node *extend(Graph *graph, const Node *node, Opcode cast, uint32_t width,
                          uint32_t depth) {
    const Instruction *own = depth < DEEPEST ? instruction_of(node) : NULL;
    uint32_t flag = cast == OP_SEXT ? FLAG_NSW : FLAG_NUW;
    if (!own || !(own->flags & flag) ||
        (own->opcode != OP_ADD && own->opcode != OP_SUB && own->opcode != OP_MUL &&
         own->opcode != OP_SHL))
        return graph_cast(graph, cast, node, width);
    const Node *left = extend(graph, node->operands.items[0], cast, width, depth + 1),
               *right = own->opcode == OP_SHL
                            ? graph_cast(graph, OP_ZEXT, node->operands.items[1], width)
                            : extend(graph, node->operands.items[1], cast, width, depth + 1);
    // A result that is in the narrow range, and not negative if unsigned, is in the wide signed
    // one.
    return graph_flagged(graph, own->opcode, flag | FLAG_NSW, left, right);
}

static const Node *widen(Graph *graph, const Node *node, uint32_t depth) {
    if (node->kind != NODE_OPERATION || depth == DEEPEST)
        return node;
    const Instruction *own = instruction_of(node);
    if (own && (own->opcode == OP_SEXT || own->opcode == OP_ZEXT)) {
        const Instruction *inner = instruction_of(node->operands.items[0]);
        bool is_signed =
            own->opcode == OP_SEXT || (own->flags & FLAG_NNEG && inner && inner->flags & FLAG_NSW);
        return inner ? extend(graph, node->operands.items[0], is_signed ? OP_SEXT : OP_ZEXT,
                              own->result.type->bits, depth)
                     : node;
    }
    const Node **operands = g_newa(const Node *, node->operands.count);
    bool changes = false;
    for (uint32_t i = 0; i < node->operands.count; i++) {
        operands[i] =
            own ? widen(graph, node->operands.items[i], depth + 1 + (node->operands.count > 1))
                : node->operands.items[i];
        changes |= operands[i] != node->operands.items[i];
    }
    return changes ? graph_apply(graph, node->recipe, operands, node->operands.count) : node;
}

const Node *widened(Graph *graph, const Node *node) {
    return widen(graph, node, 0);
}
