// Undefined behaviour of the target, which the source must share before anything can be observed.
#ifndef ASSAY_CHECKER_LOCKSTEP_DEBTS_H
#define ASSAY_CHECKER_LOCKSTEP_DEBTS_H

#include "checker/lockstep/run.h"

// A side is undefined unless the node is defined, or true. That is a fact if it is the source.
void debts_demand(LockstepRun *run, Thread *thread, Side side, GoalKind kind, const Node *node);

void debts_add_access(LockstepRun *run, Thread *thread, const Entry *access);

bool is_plainly_defined(const LockstepRun *run, const Entry *path, const Node *node);

// Whether the target's load promises what only the same load in the source can vouch for.
bool needs_twin(const LockstepRun *run, const Instruction *load);

// The source has made the access. `twin` is a load of the target at that address, or null.
void debts_note_access(LockstepRun *run, Thread *thread, const Entry *access, const Entry *twin);

// Whether the target's load is defined if the source's access is, given that both have one address.
bool debts_is_paid_by(LockstepRun *run, const Entry *path, const Entry *load, const Entry *access);

// Whether the access is defined by earlier ones, or as a load from an object that lives throughout.
// It need not have an instruction. The answer may rest on goals that this adds.
bool is_accessible(LockstepRun *run, const Entry *path, const Entry *access);

// Leaves the thread without debts, by what the source has done or is sure to do next.
void debts_settle(LockstepRun *run, Thread *thread);

#endif
