#include "checker/refine/itinerary.h"

#include <glib.h>

static uint32_t mix(uint32_t hash, uint64_t part) {
    return (uint32_t)((hash + part + 1) * 0x9e3779b97f4a7c15U >> 32);
}

// Names are left out, since a pass renumbers them.
static uint32_t look_of_value(const Value *value) {
    if (value->kind == VALUE_BITS)
        return mix(value->kind, value->words[0]);
    if (value->kind == VALUE_GLOBAL)
        return g_str_hash(value->global->address.name);
    return mix(value->kind, value->kind == VALUE_INSTRUCTION ? value->instruction->opcode : 0);
}

static uint32_t look_of_block(const Block *block) {
    uint32_t look = 0;
    for (uint32_t i = 0; i < block->instructions.count; i++) {
        const Instruction *instruction = block->instructions.items[i];
        uint32_t own = mix(mix(instruction->opcode, instruction->flags), instruction->predicate);
        for (uint32_t j = 0; j < instruction->operand_count; j++)
            own += look_of_value(instruction->operands[j]);
        for (uint32_t j = 0; instruction->opcode != OP_PHI && j < instruction->block_count; j++)
            own = mix(own, block_terminator(instruction->blocks[j])->opcode);
        look = mix(mix(look, own), instruction->align);
    }
    return look;
}

BlockList itinerary_changes(Arena *arena, const Cfg *source, const Cfg *target) {
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    for (uint32_t i = 0; i < source->order.count; i++)
        g_hash_table_add(known, GUINT_TO_POINTER(look_of_block(source->order.items[i])));
    BlockList changes = {0};
    for (uint32_t i = 0; i < target->order.count; i++)
        if (!g_hash_table_contains(known, GUINT_TO_POINTER(look_of_block(target->order.items[i]))))
            LIST_PUSH(arena, changes, target->order.items[i]);
    return changes.count ? changes : target->order;
}

uint32_t *itinerary_distances(Arena *arena, const Function *function, const Cfg *cfg,
                              const Block *goal) {
    uint32_t *distances = ARENA_ARRAY(arena, uint32_t, function->blocks.count);
    BlockList reached = {0};
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        const Block *block = function->blocks.items[i];
        bool is_goal = goal ? block == goal : block_terminator(block)->opcode == OP_RET;
        distances[i] = is_goal ? 0 : NO_WAY;
        if (is_goal)
            LIST_PUSH(arena, reached, block);
    }
    for (uint32_t next = 0; next < reached.count; next++) {
        const Block *block = reached.items[next];
        const BlockList *before = &cfg->nodes[block->index].predecessors;
        for (uint32_t i = 0; i < before->count; i++) {
            if (distances[before->items[i]->index] != NO_WAY)
                continue;
            distances[before->items[i]->index] = distances[block->index] + 1;
            LIST_PUSH(arena, reached, before->items[i]);
        }
    }
    return distances;
}
