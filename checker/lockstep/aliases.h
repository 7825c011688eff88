// Which of the source's accesses cannot overlap in a defined run, from its text alone.
#ifndef ASSAY_CHECKER_LOCKSTEP_ALIASES_H
#define ASSAY_CHECKER_LOCKSTEP_ALIASES_H

#include "checker/lockstep/run.h"

Aliases *aliases_new(Arena *arena, const Outline *source);

// Whether the store or call leaves alone what the load reads. Scopes count only `within_scopes`:
// if none has been declared between the two.
bool aliases_spare(Aliases *aliases, const Instruction *write, const Instruction *load,
                   bool within_scopes);

// Whether the call cannot show what the store has written to anyone.
bool aliases_hide_store(Aliases *aliases, const Instruction *store, const Instruction *call);

// Whether the call has no way to the function's stack.
bool aliases_hide_stack(Aliases *aliases, const Instruction *call);

// Whether the function itself may hand the parameter's object to `free` or its kin.
bool aliases_may_release(Aliases *aliases, const Value *parameter);

// Whether a pointer that is based on the parameter may be stored, passed on for good or returned.
bool aliases_may_leak(Aliases *aliases, const Value *parameter, bool counts_returns);

// Whether the instruction, of either side, may end the life of an object off the stack.
bool may_free(Arena *arena, const Instruction *instruction);

#endif
