#include "checker/lockstep/run.h"

enum {
    MOST_DEAD_ENDS = 24
};

void run_fail(LockstepRun *run, const char *why) {
    run->failure = run->failure ? run->failure : why;
}

bool run_is_over(const LockstepRun *run) {
    return run->failure || run->graph->has_failed || run->lessons->work <= 0;
}

bool run_refuses(const LockstepRun *run, const char *guess) {
    return g_hash_table_contains(run->lessons->refused, guess);
}

void run_refuse(LockstepRun *run, const char *guess) {
    run->lessons->has_refused = true;
    run->lessons->has_changed |=
        g_hash_table_add(run->lessons->refused, arena_printf(run->lessons->arena, "%s", guess));
}

const char *run_guess(const LockstepRun *run, const char *what, uint32_t first, uint32_t second,
                      uint32_t third) {
    return arena_printf(run->arena, "%s %u %u %u", what, first, second, third);
}

bool run_is_on_stack(const LockstepRun *run, const Node *address) {
    for (uint32_t i = 0; i < run->stack.count; i++)
        if (node_lane(run->stack.items[i]).provenance == node_lane(address).provenance)
            return true;
    return false;
}

void run_require(LockstepRun *run, Goal goal) {
    if (goal.kind == GOAL_REFINES && goal.source == goal.target)
        return;
    if (goal.kind == GOAL_NEVER && goal.condition == TERM_TRUE && ++run->dead_ends > MOST_DEAD_ENDS)
        run_fail(run, "the two sides part too often");
    goal.instruction = run->instruction;
    LIST_PUSH(run->arena, run->goals, goal);
}

Entry *path_add(LockstepRun *run, const Entry **path, Entry description) {
    description.before = *path;
    description.serial = ++run->entries;
    description.depth = *path ? (*path)->depth + 1 : 0;
    Entry *entry = arena_copy(run->arena, &description, sizeof description);
    *path = entry;
    return entry;
}

void path_add_fact(LockstepRun *run, const Entry **path, const Node *node, Term fact) {
    Term decision = fact == TERM_TRUE ? NO_TERM : fact;
    for (uint32_t i = 0; i < node->lanes.count; i++)
        fact = term_and_not(run->terms, fact, node->lanes.items[i].poison);
    if (fact != TERM_TRUE || !node->is_steady)
        path_add(run, path, (Entry){ENTRY_FACT, .value = node, .fact = fact, .decision = decision});
}
