// One attempt to take the source along the target's control flow. See docs/lockstep.md.
#ifndef ASSAY_CHECKER_LOCKSTEP_RUN_H
#define ASSAY_CHECKER_LOCKSTEP_RUN_H

#include "checker/lockstep/outline.h"
#include "checker/lockstep/path.h"
#include "checker/solver/solver.h"

// The source's next instruction.
typedef struct {
    const Block *block;
    uint32_t index;
} Place;

typedef enum {
    GOAL_REFINES,   // all members of `target` are allowed by `source`
    GOAL_DEFINED,   // `target` has one member, which is not poison
    GOAL_TRUE,      // all its members are true
    GOAL_NOT_FALSE, // or poison
    GOAL_NEVER,     // no defined run gets here with `condition`
} GoalKind;

typedef struct {
    GoalKind kind;
    const Entry *path;
    const Node *source, *target;
    Term condition;
    const char *guess;              // to refuse if the goal fails, or null
    const Instruction *instruction; // of the target, that it arose at
} Goal;

// A way for the target to be undefined, which the source has until its next call to share.
typedef struct {
    GoalKind kind;
    const Node *node;
    const Entry *load; // if set, the debt is for that access instead
} Debt;

// The source's way since the head of one of the target's loops.
typedef struct {
    Head *head; // null if the target has come in by another block, and not been there yet
    uint32_t lowest_depth; // of the source's loops that it has stayed in
    bool has_moved;
} Lap;

typedef struct Transfer Transfer;

// Both sides at one point, on all the paths that have met there.
typedef struct {
    Place place;
    const Entry *path;
    uint32_t *values[2]; // by side, then by variable: the id of a node, or 0
    LIST(const Debt *) debts;
    const Drift *drift;
    Transfer *transfer;
    Lap laps[DEEPEST_LOOP]; // by the depth of the target's loop, less one
    bool is_over;           // the source is undefined, or the proof has been put off
    bool is_trial;          // it only looks at what the source may do
} Thread;

typedef LIST(Thread *) Threads;

// What outlives a run. Nothing rests on it: a guess that fails is refused in the next.
typedef struct {
    Arena *arena;
    Arena *lasting; // for the outcome
    Solver *solver;
    int64_t work;
    GHashTable *refused;
    Place *places;   // by the target's block: the source's at the head of that loop, if learnt
    TermMap answers; // from a formula to its Solved plus one
    bool lets_memory_drift;        // so that a store need not have a match
    bool tries_steady;             // to take variables of loops for free of undef
    bool has_misjudged_changes;    // of the variables of some loop
    bool has_misjudged_stores;     // of some loop
    bool has_changed, has_refused; // in the latest run
    LIST(TermList) world_symbols;  // of each of the world's facts
} Lessons;

typedef struct Aliases Aliases;
typedef struct Scoping Scoping;

typedef struct {
    Arena *arena;
    Terms *terms;
    World *world;
    Lessons *lessons;
    const Outline *sides[2];
    Graph *graph;
    Aliases *aliases;
    Scoping *scoping;
    const Instruction *instruction; // the target's current one
    Threads *arriving;              // by the target's block
    Threads spare;
    LIST(Head *) heads;
    LIST(Goal) goals;
    Nodes lasting; // the starts of objects that live throughout
    Nodes stack;   // those of them that are locals
    bool may_read_globals;
    uint32_t entries, dead_ends;
    TermMap studied; // the ids of the variables of loops that invariants were sought for
    Model samples[3];

    // For looking up values.
    const Node **computed[2];
    uint32_t *computed_at[2], lookups;

    LIST(const Entry *) outcomes; // the paths to calls, returns and the ends of laps
    bool has_met_undef;
    const char *failure;
} LockstepRun;

void run_fail(LockstepRun *run, const char *why);
bool run_is_over(const LockstepRun *run);

bool run_refuses(const LockstepRun *run, const char *guess);
void run_refuse(LockstepRun *run, const char *guess);

// A name for a guess that is the same in every run.
const char *run_guess(const LockstepRun *run, const char *what, uint32_t first, uint32_t second,
                      uint32_t third);

bool run_is_on_stack(const LockstepRun *run, const Node *address);

// The goal is proved once the run is complete.
void run_require(LockstepRun *run, Goal goal);

Entry *path_add(LockstepRun *run, const Entry **path, Entry description);

// Notes that the node has one member, which is not poison, and that `fact` holds.
void path_add_fact(LockstepRun *run, const Entry **path, const Node *node, Term fact);

#endif
