// Attributes and metadata: what they make of a value, and whether the target's go beyond the
// source's.
#ifndef ASSAY_CHECKER_LOCKSTEP_PROMISES_H
#define ASSAY_CHECKER_LOCKSTEP_PROMISES_H

#include "checker/lockstep/run.h"

// Whether a value that breaks such an attribute is poison.
bool attribute_poisons(AttributeKind kind);

// The value, made poison where it breaks one of those.
const Node *promises_poison(LockstepRun *run, Side side, AttributeSet set, const Type *type,
                            const Node *value);

// The same, and what the set says of undef and poison becomes a fact or a debt.
const Node *promises_keep(LockstepRun *run, Thread *thread, Side side, AttributeSet set,
                          const Type *type, const Node *value);

// The same for the metadata of a load or a call.
const Node *promises_keep_metadata(LockstepRun *run, Thread *thread, Side side,
                                   const Instruction *instruction, const Node *value);

// The first attribute of the target that is neither the source's nor a hint, or null. With
// `of_value` it passes over those that promises_keep sees to.
const Attribute *promises_added(AttributeSet source, AttributeSet target, bool of_value,
                                uint32_t *next);

// Whether the target lacks an attribute of a function without which it would mean something else.
bool promises_lose_meaning(AttributeSet source, AttributeSet target);

// Whether the target's instruction has the metadata only if the source's has the same.
bool metadata_is_kept(const Instruction *source, const Instruction *target, const char *name);

#endif
