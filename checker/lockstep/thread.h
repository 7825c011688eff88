// The values of a thread, and the source's place in it.
#ifndef ASSAY_CHECKER_LOCKSTEP_THREAD_H
#define ASSAY_CHECKER_LOCKSTEP_THREAD_H

#include "checker/lockstep/run.h"

Thread *thread_new(LockstepRun *run);
Thread *thread_copy(LockstepRun *run, const Thread *thread);
void thread_release(LockstepRun *run, Thread *thread);

// Makes it what `other` is, which is released.
void thread_replace(LockstepRun *run, Thread *thread, Thread *other);

// Null if it has no value.
static inline const Node *thread_variable(const LockstepRun *run, const Thread *thread, Side side,
                                          uint32_t variable) {
    return run->graph->nodes.items[thread->values[side][variable]];
}

static inline void thread_set(Thread *thread, Side side, uint32_t variable, const Node *node) {
    thread->values[side][variable] = node ? node->id : 0;
}

const Node *thread_value(LockstepRun *run, const Thread *thread, Side side, const Value *value);
void thread_define(LockstepRun *run, Thread *thread, Side side, const Instruction *instruction,
                   const Node *node);

// Gives the phis of `to` their values. The source also moves there.
void thread_take_edge(LockstepRun *run, Thread *thread, Side side, const Block *from,
                      const Block *to);

// The first place from that index on at which there is something to run.
Place place_from(const Outline *source, const Block *block, uint32_t index);

static inline const Instruction *place_instruction(Place place) {
    return place.block->instructions.items[place.index];
}

static inline bool places_are_equal(Place a, Place b) {
    return a.block == b.block && a.index == b.index;
}

// Whether a run that is at the place may still read the variable.
bool variable_matters(const Outline *outline, uint32_t variable, Place place);

#endif
