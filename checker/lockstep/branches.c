#include "checker/lockstep/branches.h"

#include "checker/lockstep/debts.h"
#include "checker/lockstep/goals.h"
#include "checker/lockstep/head.h"
#include "checker/lockstep/source.h"

enum {
    MOST_SOURCE_DECISIONS = 64 // for one of the target's
};

typedef struct {
    LockstepRun *run;
    const Instruction *branch;
    const Node *tested;
    Ways ways;
    int decisions_left;
} Fork;

void branches_take(LockstepRun *run, Thread *thread, const Block *from, const Block *to) {
    const Outline *target = run->sides[SIDE_TARGET];
    debts_settle(run, thread);
    if (thread->is_over || run_is_over(run))
        return;
    thread_take_edge(run, thread, SIDE_TARGET, from, to);
    uint32_t depth = outline_shared_depth(target, from, to);
    for (uint32_t i = depth; i < DEEPEST_LOOP; i++)
        thread->laps[i].head = NULL;
    if (cfg_is_retreating_edge(target->schedule->cfg, from, to) && thread->laps[depth - 1].head)
        head_close(run, thread, outline_loop(target, to));
    else
        LIST_PUSH(run->arena, run->arriving[to->index], thread);
}

// The source's condition is defined, and the target's refines it.
static void go_together(Fork *fork, Thread *thread, const Node *tested, bool is_negated,
                        const char *guess) {
    LockstepRun *run = fork->run;
    Terms *terms = run->terms;
    const Instruction *branch = place_instruction(thread->place);
    path_add_fact(run, &thread->path, tested, TERM_TRUE);
    const Node *like_target =
        is_negated ? graph_binary(run->graph, OP_XOR, tested, graph_integer(run->graph, TERM_TRUE))
                   : tested;
    run_require(run, (Goal){GOAL_REFINES, thread->path, like_target, fork->tested, .guess = guess});
    debts_settle(run, thread);
    Ways old = ways_of(run, branch, tested), new = ways_of(run, fork->branch, like_target);
    for (uint32_t i = 0; i < new.count; i++) {
        bool has_equal = false;
        for (uint32_t j = 0; j < old.count; j++)
            has_equal |= old.items[j].condition == new.items[i].condition;
        for (uint32_t j = 0; j < old.count; j++) {
            Way way = old.items[j];
            bool is_equal = way.condition == new.items[i].condition;
            way.condition = term_and(terms, way.condition, new.items[i].condition);
            if (!is_equal &&
                (has_equal || is_ruled_out(run, thread->path, way.condition, REACH_PHIS)))
                continue;
            Thread *own = thread_copy(run, thread);
            if (fork->tested != like_target && fork->branch->opcode == OP_BR && new.count == 2)
                path_add_fact(run, &own->path, fork->tested,
                              term_eq(terms, node_lane(fork->tested).bits, term_bool(i == 0)));
            source_take(run, own, way);
            branches_take(run, own, fork->branch->parent, new.items[i].to);
        }
    }
    thread_release(run, thread);
}

static void go_alone(Fork *fork, Thread *thread, Ways ways) {
    LockstepRun *run = fork->run;
    for (uint32_t i = 0; i < ways.count; i++) {
        Thread *own = thread_copy(run, thread);
        Way way = ways.items[i];
        path_add(run, &own->path, (Entry){ENTRY_GUESS, .value = way.tested, .fact = way.condition});
        debts_demand(run, own, SIDE_TARGET, GOAL_DEFINED, way.tested);
        debts_settle(run, own);
        path_add_fact(run, &own->path, way.tested, way.condition);
        branches_take(run, own, fork->branch->parent, way.to);
    }
    thread_release(run, thread);
}

static uint32_t shared_symbols(LockstepRun *run, TermList own, const Node *other) {
    TermList others = symbols_of(run, node_lane(other).bits);
    uint32_t count = 0;
    for (uint32_t i = 0; i < own.count; i++)
        for (uint32_t j = 0; j < others.count; j++)
            count += own.items[i] == others.items[j];
    return count;
}

// The number of the one successor that leaves the loop, or 2.
static uint32_t exit_of(const Outline *outline, const Instruction *branch) {
    const Loop *loop = outline_loop(outline, branch->parent);
    bool stays[] = {loop_contains(outline->schedule, loop, branch->blocks[0]),
                    loop_contains(outline->schedule, loop, branch->blocks[1])};
    return stays[0] == stays[1] ? 2 : stays[0];
}

static bool is_comparison(const Node *node) {
    return node->kind == NODE_OPERATION && node->recipe->kind == RECIPE_RESULT &&
           node->recipe->instruction->opcode == OP_ICMP;
}

// The two may be equal only by an invariant, which is not known yet.
static bool guesses_together(Fork *fork, Thread *thread, const Node *tested, bool by_exits) {
    LockstepRun *run = fork->run;
    const Instruction *branch = place_instruction(thread->place);
    const char *guess =
        run_guess(run, "branches", branch->result.slot, fork->branch->result.slot, 0);
    if (!is_comparison(tested) || !is_comparison(fork->tested) || run_refuses(run, guess))
        return false;
    Term old = node_lane(tested).bits, new = node_lane(fork->tested).bits;
    uint32_t exits[] = {exit_of(run->sides[SIDE_SOURCE], branch),
                        exit_of(run->sides[SIDE_TARGET], fork->branch)};
    bool is_negated = by_exits ? exits[0] != exits[1] : !terms_look_alike(run, old, new);
    if (by_exits ? exits[0] == 2 || exits[1] == 2
                 : is_negated && !terms_look_alike(run, term_not(run->terms, old), new))
        return false;
    go_together(fork, thread, tested, is_negated, guess);
    return true;
}

static bool proves_together(Fork *fork, Thread *thread, const Node *tested) {
    LockstepRun *run = fork->run;
    Term differ = term_xor(run->terms, node_lane(tested).bits, node_lane(fork->tested).bits);
    bool is_negated = !terms_look_alike(run, node_lane(tested).bits, node_lane(fork->tested).bits);
    for (uint32_t turn = 0; turn < 2; turn++, is_negated = !is_negated) {
        if (!is_ruled_out(run, thread->path, is_negated ? term_not(run->terms, differ) : differ,
                          REACH_PHIS))
            continue;
        go_together(fork, thread, tested, is_negated, NULL);
        return true;
    }
    return false;
}

static void follow(Fork *fork, Thread *thread, bool has_split);

static void split_source(Fork *fork, Thread *thread, Ways ways) {
    for (uint32_t i = 0; i < ways.count; i++) {
        Thread *own = i + 1 < ways.count ? thread_copy(fork->run, thread) : thread;
        source_take(fork->run, own, ways.items[i]);
        follow(fork, own, true);
    }
}

// The source stands at a decision. False if that has nothing to do with the target's.
static bool follows_decision(Fork *fork, Thread *thread, bool has_split) {
    LockstepRun *run = fork->run;
    const Instruction *branch = place_instruction(thread->place);
    const Node *tested = thread_value(run, thread, SIDE_SOURCE, branch->operands[0]);
    Term old = node_lane(tested).bits, new = node_lane(fork->tested).bits;
    bool are_two_way = branch->opcode == OP_BR && fork->branch->opcode == OP_BR;
    if (old == new || (are_two_way && old == term_not(run->terms, new))) {
        go_together(fork, thread, tested, old != new, NULL);
        return true;
    }
    if (fork->ways.count <= 1)
        return false;
    if (has_split && ways_left(run, thread->path, fork->ways, REACH_PHIS).count <= 1)
        return false;
    Ways ways = source_ways(run, thread, REACH_NOTHING);
    if (ways.count <= 1) {
        split_source(fork, thread, ways);
        return true;
    }
    TermList symbols = symbols_of(run, old);
    uint32_t shared = shared_symbols(run, symbols, fork->tested);
    if (are_two_way && ((shared && guesses_together(fork, thread, tested, true)) ||
                        proves_together(fork, thread, tested)))
        return true;
    if (branch->opcode == OP_SWITCH && fork->branch->opcode == OP_SWITCH &&
        term_width(run->terms, old) == term_width(run->terms, new) &&
        is_ruled_out(run, thread->path, term_ne(run->terms, old, new), REACH_PHIS)) {
        go_together(fork, thread, tested, false, NULL);
        return true;
    }
    if (ways_left(run, thread->path, fork->ways, REACH_PHIS).count <= 1)
        return false;
    ways = ways_left(run, thread->path, ways, REACH_PHIS);
    if (ways.count > 1 && are_two_way && shared && guesses_together(fork, thread, tested, false))
        return true;
    if (ways.count <= 1 || shared == symbols.count) {
        split_source(fork, thread, ways);
        return true;
    }
    if (!source_runs_region(run, thread))
        return are_two_way && guesses_together(fork, thread, tested, true);
    follow(fork, thread, has_split);
    return true;
}

static void follow(Fork *fork, Thread *thread, bool has_split) {
    LockstepRun *run = fork->run;
    if (thread->is_over || run_is_over(run))
        return;
    if (fork->decisions_left-- > 0) {
        Thread *ahead = thread_copy(run, thread);
        const Instruction *stop = source_advance(run, ahead, NULL);
        if (!stop || (note_of(run->sides[SIDE_SOURCE], stop)->role == ROLE_BRANCH &&
                      follows_decision(fork, ahead, has_split))) {
            thread_release(run, thread);
            return;
        }
        thread_release(run, ahead);
    }
    go_alone(fork, thread, ways_left(run, thread->path, fork->ways, REACH_PHIS));
}

void branches_follow(LockstepRun *run, Thread *thread, const Instruction *branch) {
    if (!branch->operand_count) {
        branches_take(run, thread, branch->parent, branch->blocks[0]);
        return;
    }
    const Node *tested = thread_value(run, thread, SIDE_TARGET, branch->operands[0]);
    // A shader's flag for an early return says nothing of the source's next decision.
    bool is_flag = run->world->is_shader && tested->kind == NODE_CONSTANT;
    follow(&(Fork){run, branch, tested, ways_of(run, branch, tested),
                   is_flag ? 0 : MOST_SOURCE_DECISIONS},
           thread, false);
}
