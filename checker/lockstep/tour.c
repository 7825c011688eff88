#include "checker/lockstep/tour.h"

#include "checker/lockstep/branches.h"
#include "checker/lockstep/drift.h"
#include "checker/lockstep/effects.h"
#include "checker/lockstep/head.h"
#include "checker/lockstep/merge.h"
#include "checker/lockstep/scoping.h"
#include "checker/lockstep/source.h"
#include "checker/lockstep/start.h"
#include "checker/lockstep/steps.h"
#include "checker/lockstep/transfers.h"

enum {
    MOST_SOURCE_DECISIONS = 200, // before one effect
    MOST_FORKS = 12
};

static void rule_out(LockstepRun *run, const Thread *thread) {
    run_require(run, (Goal){GOAL_NEVER, thread->path, .condition = TERM_TRUE});
}

// A store whose like the source does not make next is made by the target alone. The source first
// catches up, as far as it only stores. False if a decision or a like store comes first.
static bool stores_alone(LockstepRun *run, Thread *thread, const Instruction *store) {
    transfer_ends(run, thread);
    while (!drift_covers(run, thread, store, true)) {
        const Instruction *stop = source_advance(run, thread, store);
        Role role = stop ? note_of(run->sides[SIDE_SOURCE], stop)->role : ROLE_EFFECT;
        if (role == ROLE_STORE ? effects_look_alike(run, thread, store)
                               : role == ROLE_BRANCH && !drift_covers(run, thread, store, false))
            return false;
        if (role != ROLE_STORE)
            break;
        effects_run_alone(run, thread);
    }
    drift_store_alone(run, thread, store);
    return true;
}

static bool transfers_alone(LockstepRun *run, Thread *thread, const Instruction *call) {
    if (!calls_intrinsic(call, "mem") || !run->sides[SIDE_SOURCE]->schedule->has_loops)
        return false;
    Places trail = source_trail(run, thread->place);
    const Instruction *next = place_instruction(trail.items[trail.count - 1]);
    return !calls_intrinsic(next, "mem") && transfer_begins(run, thread, call);
}

// Adds the threads in which the source has made the effect too.
static void match_effect(LockstepRun *run, Thread *thread, const Instruction *effect,
                         Threads *matched, uint32_t forks) {
    for (uint32_t decisions = 0; decisions < MOST_SOURCE_DECISIONS && forks < MOST_FORKS;
         decisions++) {
        if (run->lessons->lets_memory_drift &&
            (note_of(run->sides[SIDE_TARGET], effect)->role == ROLE_STORE
                 ? stores_alone(run, thread, effect)
                 : !decisions && transfers_alone(run, thread, effect))) {
            LIST_PUSH(run->arena, *matched, thread);
            return;
        }
        const Instruction *stop = source_advance(run, thread, effect);
        if (!stop)
            return;
        if (note_of(run->sides[SIDE_SOURCE], stop)->role != ROLE_BRANCH) {
            if (!effects_run_together(run, thread, effect))
                break;
            LIST_PUSH(run->arena, *matched, thread);
            return;
        }
        Ways ways = source_ways(run, thread, REACH_NOTHING);
        if (ways.count > 1 && source_runs_region(run, thread))
            continue;
        ways = ways_left(run, thread->path, ways, REACH_PHIS);
        if (!ways.count)
            return;
        forks += ways.count > 1;
        for (uint32_t i = 1; i < ways.count; i++) {
            Thread *other = thread_copy(run, thread);
            source_take(run, other, ways.items[i]);
            match_effect(run, other, effect, matched, forks + 2);
        }
        source_take(run, thread, ways.items[0]);
    }
    rule_out(run, thread);
}

static void leave_invoke(LockstepRun *run, Thread *thread, const Instruction *invoke) {
    const Instruction *source = place_instruction(thread->place);
    for (uint32_t i = 0; i < invoke->block_count; i++) {
        Thread *own = thread_copy(run, thread);
        if (i == 0 && !effects_return_together(run, own, invoke)) {
            rule_out(run, own);
            continue;
        }
        thread_take_edge(run, own, SIDE_SOURCE, source->parent, source->blocks[i]);
        branches_take(run, own, invoke->parent, invoke->blocks[i]);
    }
    thread_release(run, thread);
}

static void run_block(LockstepRun *run, const Block *block, Threads threads) {
    const Outline *target = run->sides[SIDE_TARGET];
    for (uint32_t i = 0; i < block->instructions.count && threads.count; i++) {
        const Instruction *instruction = run->instruction = block->instructions.items[i];
        Role role = note_of(target, instruction)->role;
        if (role <= ROLE_PURE || role == ROLE_PHI ||
            (declares_scopes(instruction) && !scoping_needs(run->scoping, instruction)))
            continue;
        Threads matched = {0};
        for (uint32_t j = 0; j < threads.count && !run_is_over(run); j++) {
            if (role == ROLE_BRANCH)
                branches_follow(run, threads.items[j], instruction);
            else if (role < ROLE_BRANCH)
                step_run(run, threads.items[j], SIDE_TARGET, instruction);
            else
                match_effect(run, threads.items[j], instruction, &matched, 0);
        }
        for (uint32_t j = 0; instruction->opcode == OP_INVOKE && j < matched.count; j++)
            leave_invoke(run, matched.items[j], instruction);
        if (role > ROLE_BRANCH && !opcode_is_terminator(instruction->opcode))
            threads = merge_where_possible(run, matched, target->depths[block->index], false);
    }
}

// spirv-opt turns each early return into a flag that a later join tests. Threads that know their
// way from there stay apart, as the source's paths do.
static bool know_their_way(LockstepRun *run, const Block *block, Threads threads) {
    const Instruction *branch = block_terminator(block);
    const Value *flag = branch->opcode == OP_BR && branch->operand_count ? *branch->operands : NULL;
    bool know = run->world->is_shader && flag && flag->kind == VALUE_INSTRUCTION &&
                flag->instruction->opcode == OP_PHI && flag->instruction->parent == block;
    for (uint32_t i = 0; know && i < threads.count; i++)
        know = threads.items[i]->is_over ||
               thread_value(run, threads.items[i], SIDE_TARGET, flag)->kind == NODE_CONSTANT;
    return know && threads.count <= MOST_FORKS;
}

static void run_loop(LockstepRun *run, const Loop *loop);

static void run_members(LockstepRun *run, const Loop *loop, uint32_t first) {
    const Outline *target = run->sides[SIDE_TARGET];
    for (uint32_t i = first; i < loop->members.count && !run_is_over(run); i++) {
        const Block *block = loop->members.items[i];
        if (outline_loop(target, block) != loop) {
            run_loop(run, outline_loop(target, block));
            continue;
        }
        bool is_head = block == loop->head && loop->parent;
        run->instruction = block->instructions.items[0];
        Threads threads = run->arriving[block->index], going = {0};
        if (is_head || !know_their_way(run, block, threads))
            threads =
                merge_where_possible(run, threads, target->depths[block->index] - is_head, true);
        run->arriving[block->index] = (Threads){0};
        for (uint32_t j = 0; j < threads.count && !run_is_over(run); j++) {
            if (is_head)
                head_open(run, threads.items[j], loop);
            if (!threads.items[j]->is_over)
                LIST_PUSH(run->arena, going, threads.items[j]);
        }
        run_block(run, block, going);
    }
}

// What enters in the middle first finishes its lap, and so comes to the head from outside.
static void run_loop(LockstepRun *run, const Loop *loop) {
    if (loop->irreducible)
        run_members(run, loop, 1);
    run_members(run, loop, 0);
}

void tour_run(LockstepRun *run) {
    Thread *first = start_thread(run);
    LIST_PUSH(run->arena, run->arriving[0], first);
    run_loop(run, run->sides[SIDE_TARGET]->schedule->root);
}
