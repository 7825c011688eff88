// Moves the source on its own, through what has no effect.
#ifndef ASSAY_CHECKER_LOCKSTEP_SOURCE_H
#define ASSAY_CHECKER_LOCKSTEP_SOURCE_H

#include "checker/lockstep/premises.h"
#include "checker/lockstep/thread.h"

typedef struct {
    const Block *to;
    Term condition;
    const Node *tested;
} Way;

typedef LIST(Way) Ways;
typedef LIST(Place) Places;

// One for each destination, but for those that a constant rules out.
Ways ways_of(LockstepRun *run, const Instruction *branch, const Node *tested);

// Those that the path does not rule out.
Ways ways_left(LockstepRun *run, const Entry *path, Ways ways, PremiseReach reach);

// Runs the next instruction. False if that is an effect or a decision.
bool source_steps(LockstepRun *run, Thread *thread);

// Runs up to the next effect or decision, and gives it; null if the thread is over. It passes
// declarations of scopes, and stores where memory may drift, unless one is like `awaited`, which
// may be null.
const Instruction *source_advance(LockstepRun *run, Thread *thread, const Instruction *awaited);

// At a decision: the ways that a defined run may take.
Ways source_ways(LockstepRun *run, Thread *thread, PremiseReach reach);
void source_take(LockstepRun *run, Thread *thread, Way way);

// The places that source_steps leads through, this one first.
Places source_trail(const LockstepRun *run, Place place);

// To a place on the trail; with `must_move`, not to its first.
void source_move_to(LockstepRun *run, Thread *thread, Place place, bool must_move);

// At a decision whose ways meet again with no effect between: runs them all. False otherwise.
bool source_runs_region(LockstepRun *run, Thread *thread);

// Gets past the next decision, if it has one way left or is such a one. Otherwise changes nothing.
bool source_gets_on(LockstepRun *run, Thread *thread);

#endif
