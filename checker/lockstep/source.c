#include "checker/lockstep/source.h"

#include "checker/lockstep/effects.h"
#include "checker/lockstep/goals.h"
#include "checker/lockstep/merge.h"
#include "checker/lockstep/scoping.h"
#include "checker/lockstep/steps.h"
#include "ir/compare.h"

enum {
    LONGEST_TRAIL = 400,
    LARGEST_REGION = 80,
    FARTHEST_DECISION = 400
};

static void add_way(LockstepRun *run, Ways *ways, Way way) {
    for (uint32_t i = 0; i < ways->count; i++) {
        if (ways->items[i].to != way.to)
            continue;
        ways->items[i].condition = term_or(run->terms, ways->items[i].condition, way.condition);
        return;
    }
    if (way.condition != TERM_FALSE)
        LIST_PUSH(run->arena, *ways, way);
}

Ways ways_of(LockstepRun *run, const Instruction *branch, const Node *tested) {
    Terms *terms = run->terms;
    Term bits = node_lane(tested).bits, others = TERM_TRUE;
    Ways ways = {0};
    if (run_is_over(run))
        return ways;
    if (branch->opcode == OP_BR) {
        add_way(run, &ways, (Way){branch->blocks[0], bits, tested});
        add_way(run, &ways, (Way){branch->blocks[1], term_not(terms, bits), tested});
        return ways;
    }
    for (uint32_t i = 1; i < branch->operand_count; i++) {
        if (branch->blocks[i] == branch->blocks[0])
            continue;
        Term matches =
            term_eq(terms, bits,
                    node_lane(graph_constant(run->graph, SIDE_SOURCE, branch->operands[i])).bits);
        add_way(run, &ways, (Way){branch->blocks[i], matches, tested});
        others = term_and_not(terms, others, matches);
    }
    add_way(run, &ways, (Way){branch->blocks[0], others, tested});
    return ways;
}

static bool is_plainly_false(LockstepRun *run, const Entry *path, Term condition) {
    Term opposite = term_not(run->terms, condition);
    for (uint32_t i = 0; path && i < FARTHEST_DECISION; i++, path = path->before)
        if (path->decision == opposite)
            return true;
    return false;
}

// No other way needs a query once one is sure.
Ways ways_left(LockstepRun *run, const Entry *path, Ways ways, PremiseReach reach) {
    Ways left = {0};
    for (uint32_t i = 0; i < ways.count; i++)
        if (!is_plainly_false(run, path, ways.items[i].condition))
            LIST_PUSH(run->arena, left, ways.items[i]);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < left.count; i++)
        if (reach == REACH_NOTHING || (!kept && i + 1 == left.count) ||
            !is_ruled_out(run, path, left.items[i].condition, reach))
            left.items[kept++] = left.items[i];
    left.count = kept;
    return left;
}

static const Outline *source_of(const LockstepRun *run) {
    return run->sides[SIDE_SOURCE];
}

static bool is_jump(const Instruction *instruction) {
    return instruction->opcode == OP_BR && !instruction->operand_count;
}

static bool can_run_alone(const LockstepRun *run, const Instruction *instruction) {
    Role role = note_of(source_of(run), instruction)->role;
    return role <= ROLE_PROMOTED || (role == ROLE_STORE && run->lessons->lets_memory_drift);
}

// No block if the instruction is an effect or a decision.
static Place place_after(const LockstepRun *run, Place place) {
    const Instruction *instruction = place_instruction(place);
    if (is_jump(instruction))
        return place_from(source_of(run), instruction->blocks[0], 0);
    return can_run_alone(run, instruction)
               ? place_from(source_of(run), place.block, place.index + 1)
               : (Place){0};
}

bool source_steps(LockstepRun *run, Thread *thread) {
    const Instruction *instruction = place_instruction(thread->place);
    Place next = place_after(run, thread->place);
    thread->is_over |= instruction->opcode == OP_UNREACHABLE;
    if (!next.block || thread->is_over || run_is_over(run))
        return false;
    if (is_jump(instruction))
        thread_take_edge(run, thread, SIDE_SOURCE, thread->place.block, next.block);
    else if (note_of(source_of(run), instruction)->role == ROLE_STORE)
        effects_run_alone(run, thread);
    else
        step_run(run, thread, SIDE_SOURCE, instruction);
    thread->place = next;
    return true;
}

static bool is_awaited(const Instruction *declaration, const Instruction *awaited) {
    return awaited && declares_scopes(awaited) &&
           compare_constants_equal(declaration->operands[0], awaited->operands[0]);
}

const Instruction *source_advance(LockstepRun *run, Thread *thread, const Instruction *awaited) {
    for (uint32_t steps = 0; steps <= source_of(run)->function->slot_count; steps++) {
        bool awaits_this = awaited && awaited->opcode == OP_STORE &&
                           note_of(run->sides[SIDE_TARGET], awaited)->role == ROLE_STORE &&
                           place_instruction(thread->place)->opcode == OP_STORE;
        if (!awaits_this && source_steps(run, thread))
            continue;
        const Instruction *stop = place_instruction(thread->place);
        if (thread->is_over || run_is_over(run))
            return NULL;
        if (!declares_scopes(stop) || is_awaited(stop, awaited))
            return stop;
        scoping_skip(run->scoping, stop);
        effects_run_alone(run, thread);
    }
    run_fail(run, "the source spins");
    return NULL;
}

static bool is_dead_end(const LockstepRun *run, const Block *block) {
    return place_instruction(place_from(source_of(run), block, 0))->opcode == OP_UNREACHABLE;
}

Ways source_ways(LockstepRun *run, Thread *thread, PremiseReach reach) {
    const Instruction *branch = place_instruction(thread->place);
    const Node *tested = thread_value(run, thread, SIDE_SOURCE, branch->operands[0]);
    path_add_fact(run, &thread->path, tested, TERM_TRUE);
    Ways all = ways_of(run, branch, tested), ways = {0};
    for (uint32_t i = 0; i < all.count; i++)
        if (!is_dead_end(run, all.items[i].to))
            LIST_PUSH(run->arena, ways, all.items[i]);
    return ways_left(run, thread->path, ways, reach);
}

void source_take(LockstepRun *run, Thread *thread, Way way) {
    path_add_fact(run, &thread->path, way.tested, way.condition);
    thread_take_edge(run, thread, SIDE_SOURCE, thread->place.block, way.to);
}

Places source_trail(const LockstepRun *run, Place place) {
    Places trail = {0};
    for (; place.block && trail.count < LONGEST_TRAIL; place = place_after(run, place)) {
        LIST_PUSH(run->arena, trail, place);
        if (trail.count > 1 && places_are_equal(place, trail.items[0]))
            break;
    }
    return trail;
}

void source_move_to(LockstepRun *run, Thread *thread, Place place, bool must_move) {
    while ((must_move || !places_are_equal(thread->place, place)) && source_steps(run, thread))
        must_move = false;
}

// The head of a loop that the region lies in comes after all its blocks.
static uint32_t time_of(const LockstepRun *run, const Block *start, const Block *block) {
    uint32_t rank = outline_rank(source_of(run), block);
    return rank > outline_rank(source_of(run), start) ? rank : UINT32_MAX - rank;
}

static bool can_be_crossed(const LockstepRun *run, const Block *block) {
    const Outline *source = source_of(run);
    for (uint32_t i = 0; i < block->instructions.count; i++)
        if (note_of(source, block->instructions.items[i])->role != ROLE_BRANCH &&
            !can_run_alone(run, block->instructions.items[i]))
            return false;
    return outline_loop(source, block)->head != block;
}

// The blocks after `start` in order, of which the last is where all ways meet. None if they do not.
static BlockList region_after(const LockstepRun *run, const Block *start) {
    BlockList blocks = {0};
    for (uint32_t done = 0; blocks.count <= LARGEST_REGION; done++) {
        const Instruction *terminator = block_terminator(done ? blocks.items[done - 1] : start);
        for (uint32_t i = 0; i < terminator->block_count; i++) {
            const Block *next = terminator->blocks[i];
            uint32_t at = done;
            while (at < blocks.count &&
                   time_of(run, start, blocks.items[at]) < time_of(run, start, next))
                at++;
            if (is_dead_end(run, next) || (at < blocks.count && blocks.items[at] == next))
                continue;
            LIST_PUSH(run->arena, blocks, next);
            for (uint32_t j = blocks.count - 1; j > at; j--)
                blocks.items[j] = blocks.items[j - 1];
            blocks.items[at] = next;
        }
        if (blocks.count == done + 1)
            return blocks;
        if (blocks.count == done || !can_be_crossed(run, blocks.items[done]))
            break;
    }
    return (BlockList){0};
}

static void leave_block(LockstepRun *run, Thread *thread, Threads *waiting) {
    while (place_instruction(thread->place) != block_terminator(thread->place.block) &&
           source_steps(run, thread))
        ;
    if (run_is_over(run))
        return;
    if (source_steps(run, thread)) {
        LIST_PUSH(run->arena, *waiting, thread);
        return;
    }
    Ways ways = run_is_over(run) ? (Ways){0} : source_ways(run, thread, REACH_NOTHING);
    for (uint32_t i = 0; i < ways.count; i++) {
        Thread *own = i + 1 < ways.count ? thread_copy(run, thread) : thread;
        source_take(run, own, ways.items[i]);
        LIST_PUSH(run->arena, *waiting, own);
    }
}

bool source_runs_region(LockstepRun *run, Thread *thread) {
    BlockList blocks = region_after(run, thread->place.block);
    if (!blocks.count)
        return false;
    Threads waiting = {0};
    leave_block(run, thread_copy(run, thread), &waiting);
    Thread *last = NULL;
    for (uint32_t i = 0; i < blocks.count && !run_is_over(run); i++) {
        Threads here = {0}, later = {0};
        for (uint32_t j = 0; j < waiting.count; j++) {
            Threads *list = waiting.items[j]->place.block == blocks.items[i] ? &here : &later;
            LIST_PUSH(run->arena, *list, waiting.items[j]);
        }
        waiting = later;
        last = here.count ? merge_all(run, here) : NULL;
        if (last && i + 1 < blocks.count)
            leave_block(run, last, &waiting);
    }
    if (last && !run_is_over(run))
        thread_replace(run, thread, last);
    else
        thread->is_over = true;
    return true;
}

bool source_gets_on(LockstepRun *run, Thread *thread) {
    Thread *ahead = thread_copy(run, thread);
    for (uint32_t steps = 0; steps < LONGEST_TRAIL && source_steps(run, ahead); steps++)
        ;
    const Instruction *stop = place_instruction(ahead->place);
    bool gets_on = ahead->is_over;
    if (!gets_on && !run_is_over(run) && !is_jump(stop) &&
        note_of(source_of(run), stop)->role == ROLE_BRANCH) {
        Ways ways = source_ways(run, ahead, REACH_PHIS);
        if (ways.count == 1)
            source_take(run, ahead, ways.items[0]);
        ahead->is_over |= !ways.count;
        gets_on = ways.count <= 1 || source_runs_region(run, ahead);
    }
    if (gets_on)
        thread_replace(run, thread, ahead);
    else
        thread_release(run, ahead);
    return gets_on;
}
