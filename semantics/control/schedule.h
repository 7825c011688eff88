// The order in which blocks are visited: nested loops, for any control flow.
#ifndef ASSAY_SEMANTICS_CONTROL_SCHEDULE_H
#define ASSAY_SEMANTICS_CONTROL_SCHEDULE_H

#include "ir/cfg.h"

#define NOT_CARRIED UINT32_MAX

// A strongly connected part of the graph. Without the edges to its head, its blocks and inner loops
// are in topological order. An irreducible loop has other entries too.
typedef struct Loop Loop;
struct Loop {
    const Block *head;
    const Loop *parent;
    BlockList members; // its own blocks and the heads of its inner loops, the head first
    bool irreducible;  // it or a loop around it is
};

typedef struct {
    const Cfg *cfg;
    const Loop *root;     // the whole function, which is run once
    const Loop **loop_of; // by block: the innermost
    bool has_loops;
    // A value whose latest definition need not be the one that a use sees travels with the state.
    uint32_t *carried_index; // by slot
    LIST(const Instruction *) carried;
} Schedule;

const Schedule *schedule_build(Arena *arena, const Function *function);

bool loop_contains(const Schedule *schedule, const Loop *loop, const Block *block);

// A phi uses a value where its edge comes from.
typedef void (*UseVisitor)(void *context, const Value *value, const Block *where);
void schedule_visit_uses(const Schedule *schedule, UseVisitor visit, void *context);

#endif
