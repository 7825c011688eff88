#include "semantics/control/schedule.h"

#include <string.h>

static bool is_retreated_to(const Cfg *cfg, const Block *block) {
    const BlockList *predecessors = &cfg->nodes[block->index].predecessors;
    for (uint32_t i = 0; i < predecessors->count; i++)
        if (cfg_is_retreating_edge(cfg, predecessors->items[i], block))
            return true;
    return false;
}

// The blocks that reach the head through none that ranks before it are its strongly connected part
// (Kosaraju).
static void claim_blocks(Arena *arena, Schedule *schedule, Loop *loop) {
    const Cfg *cfg = schedule->cfg;
    BlockList pending = {0};
    schedule->loop_of[loop->head->index] = loop;
    LIST_PUSH(arena, pending, loop->head);
    while (pending.count) {
        const Block *block = pending.items[--pending.count];
        loop->irreducible |= !cfg_dominates(cfg, loop->head, block);
        const BlockList *predecessors = &cfg->nodes[block->index].predecessors;
        for (uint32_t i = 0; i < predecessors->count; i++) {
            const Block *before = predecessors->items[i];
            if (!cfg_is_retreating_edge(cfg, before, loop->head) ||
                schedule->loop_of[before->index] != loop->parent)
                continue;
            schedule->loop_of[before->index] = loop;
            LIST_PUSH(arena, pending, before);
        }
    }
}

static void nest_loops(Arena *arena, Schedule *schedule, const Function *function) {
    const Cfg *cfg = schedule->cfg;
    Loop **loops = ARENA_ARRAY(arena, Loop *, function->blocks.count); // by head
    Loop *root = loops[0] = ARENA_NEW(arena, Loop);
    root->head = function->blocks.items[0];
    schedule->root = root;
    for (uint32_t i = 0; i < function->blocks.count; i++)
        schedule->loop_of[i] = root;
    for (uint32_t i = 0; i < cfg->order.count; i++) {
        const Block *block = cfg->order.items[i];
        Loop *around = loops[schedule->loop_of[block->index]->head->index];
        LIST_PUSH(arena, around->members, block);
        if (!is_retreated_to(cfg, block))
            continue;
        Loop *loop = loops[block->index] = ARENA_NEW(arena, Loop);
        *loop = (Loop){.head = block, .parent = around, .irreducible = around->irreducible};
        LIST_PUSH(arena, loop->members, block);
        claim_blocks(arena, schedule, loop);
        schedule->has_loops = true;
    }
}

bool loop_contains(const Schedule *schedule, const Loop *loop, const Block *block) {
    const Loop *around = schedule->loop_of[block->index];
    while (around && around != loop)
        around = around->parent;
    return around;
}

typedef struct {
    Arena *arena;
    Schedule *schedule;
} Builder;

static void note_use(void *context, const Value *value, const Block *where) {
    Arena *arena = ((Builder *)context)->arena;
    Schedule *schedule = ((Builder *)context)->schedule;
    if (value->kind != VALUE_INSTRUCTION || schedule->carried_index[value->slot] != NOT_CARRIED ||
        !cfg_is_reachable(schedule->cfg, where))
        return;
    const Block *home = value->instruction->parent;
    const Loop *loop = schedule->loop_of[home->index];
    if (home == where || (!loop->irreducible && loop_contains(schedule, loop, where)))
        return;
    schedule->carried_index[value->slot] = schedule->carried.count;
    LIST_PUSH(arena, schedule->carried, value->instruction);
}

static void visit_uses(const Instruction *user, UseVisitor visit, void *context) {
    for (uint32_t i = 0; i < user->operand_count; i++)
        visit(context, user->operands[i], user->opcode == OP_PHI ? user->blocks[i] : user->parent);
    if (!user->call)
        return;
    visit(context, user->call->callee, user->parent);
    for (uint32_t i = 0; i < user->call->bundles.count; i++) {
        const Bundle *bundle = &user->call->bundles.items[i];
        for (uint32_t j = 0; j < bundle->operands.count; j++)
            visit(context, bundle->operands.items[j], user->parent);
    }
}

void schedule_visit_uses(const Schedule *schedule, UseVisitor visit, void *context) {
    for (uint32_t i = 0; i < schedule->cfg->order.count; i++) {
        const Block *block = schedule->cfg->order.items[i];
        for (uint32_t j = 0; j < block->instructions.count; j++)
            visit_uses(block->instructions.items[j], visit, context);
    }
}

const Schedule *schedule_build(Arena *arena, const Function *function) {
    Schedule *schedule = ARENA_NEW(arena, Schedule);
    schedule->cfg = cfg_build(arena, function);
    schedule->loop_of = ARENA_ARRAY(arena, const Loop *, function->blocks.count);
    schedule->carried_index = ARENA_ARRAY(arena, uint32_t, function->slot_count);
    memset(schedule->carried_index, 0xff, function->slot_count * sizeof(uint32_t));
    nest_loops(arena, schedule, function);
    if (schedule->has_loops)
        schedule_visit_uses(schedule, note_use, &(Builder){arena, schedule});
    return schedule;
}
