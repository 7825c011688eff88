#include "checker/lockstep/lanes.h"

enum {
    MOST_SPLIT_LANES = 16,
    DEEPEST = 12
};

uint64_t lane_size_of(const DataLayout *layout, const Type *type) {
    if (type->kind != TYPE_VECTOR || type->scalable || type->count > MOST_SPLIT_LANES)
        return 0;
    uint64_t size = layout_store_size(layout, type->element);
    return type->element->kind == TYPE_POINTER || type->element->bits == 8 * size ? size : 0;
}

static bool as_index(const Graph *graph, Lane lane, uint64_t limit, uint64_t *index) {
    return lane.poison == TERM_FALSE && term_as_unsigned(graph->terms, lane.bits, index) &&
           *index < limit;
}

static const Node *extracted(Graph *graph, const Node *vector, const Type *type, uint32_t lane) {
    const Node *index = graph_integer(graph, term_unsigned(graph->terms, 32, lane));
    return graph_synthesise(
        graph, (Instruction){{.type = type->element}, OP_EXTRACTELEMENT, .operand_count = 2},
        (const Type *[]){type, index->type}, (const Node *[]){vector, index});
}

static bool is_lanewise(const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    bool is = (opcode >= OP_ADD && opcode <= OP_XOR) || opcode == OP_ICMP || opcode == OP_SELECT ||
              (opcode >= OP_TRUNC && opcode <= OP_SEXT);
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        is &= instruction->operands[i]->type->kind == TYPE_VECTOR;
    return is;
}

static const Node *pick(Graph *graph, const Node *vector, const Type *type, uint32_t lane,
                        uint32_t depth) {
    const Instruction *own =
        vector->kind == NODE_OPERATION && depth < DEEPEST && vector->recipe->kind == RECIPE_RESULT
            ? vector->recipe->instruction
            : NULL;
    const Node *const *operands = vector->operands.items;
    uint64_t index, count = own ? own->operands[0]->type->count : 0;
    if (own && own->opcode == OP_INSERTELEMENT &&
        as_index(graph, node_lane(operands[2]), count, &index))
        return index == lane ? operands[1] : pick(graph, operands[0], type, lane, depth + 1);
    if (own && own->opcode == OP_SHUFFLEVECTOR &&
        as_index(graph, operands[2]->lanes.items[lane], 2 * count, &index))
        return pick(graph, operands[index / count], own->operands[0]->type,
                    (uint32_t)(index % count), depth + 1);
    if (!own || !is_lanewise(own))
        return extracted(graph, vector, type, lane);
    const Type *types[3];
    const Node *scalars[3];
    for (uint32_t i = 0; i < own->operand_count; i++) {
        types[i] = own->operands[i]->type->element;
        scalars[i] = pick(graph, operands[i], own->operands[i]->type, lane, depth + 2);
    }
    return graph_synthesise(graph,
                            (Instruction){{.type = own->result.type->element},
                                          own->opcode,
                                          own->flags,
                                          own->predicate,
                                          .operand_count = own->operand_count},
                            types, scalars);
}

const Node *lane_of(Graph *graph, const Node *vector, const Type *type, uint32_t lane) {
    return pick(graph, vector, type, lane, 0);
}
