// The call instruction.
#ifndef ASSAY_SEMANTICS_CALLS_CALL_H
#define ASSAY_SEMANTICS_CALLS_CALL_H

#include "semantics/calls/site.h"
#include "semantics/values/operation.h"

Lanes call_instruction(const Operation *operation);

// A call of `name` with the operation's operands, which stands in for an intrinsic or library
// function. The caller may change it before call_run.
CallSite *call_standing_in(const Operation *operation, const char *name);

// The operation with the operands of the call's bundles after its own.
Operation call_with_bundles(const Operation *operation);

// A call of `name` that does nothing but throw, so that what the caller then sees is compared.
CallSite *call_leaving(const Operation *operation, const char *name, uint32_t identity);

// The same uses for each of `count` arguments.
Permissions permissions_alike(Arena *arena, unsigned effects, unsigned uses, uint32_t count);

// An intrinsic or library function does these things where `happens` holds. That is undefined if
// the attributes of the call rule them out.
void call_check_effects(const Operation *operation, unsigned effects, Term happens);
void call_check_uses(const Operation *operation, uint32_t operand, Lane pointer, unsigned uses,
                     Term happens);

// Intrinsics that are events. The variant says whether it returns.
Lanes call_as_event(const Operation *operation);

// An event that is no call, as yet without a result and without arguments. It may get one for each
// of the roles.
CallSite *call_event(const Operation *operation, const char *name, const char *const *roles,
                     uint32_t role_count);
void call_add_argument(CallSite *call, const Type *type, Lanes value);

// llvm.invariant.start and llvm.invariant.end. The variant says whether it starts.
Lanes call_invariant_marker(const Operation *operation);

// Adds the hazards of the operand bundles of llvm.assume.
void assume_bundles(const Operation *operation);

#endif
