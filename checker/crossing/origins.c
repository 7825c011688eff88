#include "checker/crossing/origins.h"

#include "semantics/values/intrinsics.h"

#include <string.h>

bool is_call_of(const Instruction *instruction, const char *name) {
    const Function *callee = instruction->opcode == OP_CALL ? called_function(instruction) : NULL;
    const char *own = callee ? callee->global.address.name : "";
    const Intrinsic *intrinsic = g_str_has_prefix(own, "llvm.") ? intrinsic_find(own) : NULL;
    return intrinsic && !strcmp(intrinsic->name, name);
}

bool is_transfer_call(const Instruction *instruction) {
    return is_call_of(instruction, "memcpy") || is_call_of(instruction, "memmove") ||
           is_call_of(instruction, "memset");
}

static bool may_hold_pointer(const Type *type) {
    return type->kind >= TYPE_POINTER &&
           (type->kind != TYPE_VECTOR || may_hold_pointer(type->element));
}

static bool is_invalid_null(const Origins *origins, const Value *value) {
    return value->kind == VALUE_ZERO && value->type->kind == TYPE_POINTER &&
           !value->type->address_space &&
           !attribute_find(&origins->function->attributes.function, ATTR_NULL_POINTER_IS_VALID);
}

uint32_t origins_of(const Origins *origins, const Value *value) {
    if (value_is_local(value))
        return origins->of_slot[value->slot];
    if (!may_hold_pointer(value->type) || is_invalid_null(origins, value) ||
        value->kind == VALUE_UNDEF || value->kind == VALUE_POISON || value->kind == VALUE_METADATA)
        return 0;
    const Value *base = base_of_pointer(value);
    if (base->kind != VALUE_GLOBAL)
        return ORIGIN_UNKNOWN;
    return base->global->constant ? ORIGIN_CONSTANT : ORIGIN_OTHER;
}

static bool passes_on(const Instruction *user) {
    return user->opcode == OP_GETELEMENTPTR || user->opcode == OP_PHI ||
           user->opcode == OP_FREEZE ||
           (user->opcode >= OP_SELECT && user->opcode <= OP_INSERTVALUE) ||
           user->opcode == OP_BITCAST || is_call_of(user, "threadlocal.address");
}

static unsigned uses_by_call(const Origins *origins, const Instruction *call, uint32_t operand) {
    Attributes all = attributes_in_force(origins->arena, call, called_function(call));
    unsigned uses = permissions_of(origins->arena, call, &all).uses[operand];
    return attribute_find(&all.parameters[operand], ATTR_BYVAL) ? uses | USE_READS : uses;
}

unsigned origins_uses(const Origins *origins, const Instruction *user, uint32_t operand) {
    if (passes_on(user))
        return 0;
    if (user->call) {
        unsigned uses = uses_by_call(origins, user, operand);
        return uses & USE_RETURNS_ADDRESS ? uses | USE_KEEPS_ADDRESS | USE_KEEPS_WHOLE_ADDRESS
                                          : uses;
    }
    if (user->opcode == OP_LOAD || (user->opcode == OP_STORE && operand == 1))
        return user->opcode == OP_LOAD ? USE_READS : USE_WRITES;
    if (user->opcode != OP_ICMP)
        return USES_ALL;
    // Only the parameter itself is null just if the parameter is.
    bool tests_null = user->predicate <= ICMP_NE &&
                      user->operands[1 - operand]->kind == VALUE_ZERO &&
                      user->operands[operand]->kind == VALUE_ARGUMENT;
    return USE_KEEPS_ADDRESS | (tests_null ? 0 : USE_KEEPS_WHOLE_ADDRESS);
}

static uint32_t origins_of_result(const Origins *origins, const Instruction *own) {
    if (own->opcode == OP_ALLOCA || !may_hold_pointer(own->result.type))
        return 0;
    uint32_t from = passes_on(own) ? 0 : ORIGIN_UNKNOWN;
    if (own->call) {
        Attributes all = attributes_in_force(origins->arena, own, called_function(own));
        from = attribute_find(&all.result, ATTR_NOALIAS) ? ORIGIN_OTHER : from;
    }
    for (uint32_t i = 0; i < own->operand_count; i++)
        if (passes_on(own) || (own->call && uses_by_call(origins, own, i) & USE_RETURNS))
            from |= origins_of(origins, own->operands[i]);
    return from;
}

static bool is_plain(const Origins *origins, const Instruction *own) {
    if (is_transfer_call(own))
        return own->operands[3]->kind == VALUE_BITS && !own->operands[3]->words[0];
    return !own->atomic && !(own->flags & FLAG_VOLATILE) && own->opcode != OP_VA_ARG &&
           own->opcode != OP_UNKNOWN && !own->unknown && own->opcode != OP_CALLBR &&
           !(own->opcode >= OP_CATCHSWITCH && own->opcode <= OP_CLEANUPRET) &&
           (!own->call || (!own->call->bundles.count &&
                           !(origins_of(origins, own->call->callee) & ORIGIN_PARAMETERS)));
}

void origins_trace(Origins *origins) {
    const Function *function = origins->function;
    origins->body = instructions_of(origins->arena, function);
    if (!origins->of_slot)
        origins->of_slot = ARENA_ARRAY(origins->arena, uint32_t, function->slot_count + 1);
    for (uint32_t i = 0; i < function->parameter_count; i++)
        if (may_hold_pointer(function->parameters[i]->type))
            origins->of_slot[i] = i < MOST_TRACED_PARAMETERS ? 1U << i : ORIGIN_UNKNOWN;
    for (bool changes = true; changes;) {
        changes = false;
        for (uint32_t i = 0; i < origins->body.count; i++) {
            const Instruction *own = origins->body.items[i];
            uint32_t from = origins_of_result(origins, own);
            changes |= from & ~origins->of_slot[own->result.slot];
            origins->of_slot[own->result.slot] |= from;
        }
    }
    origins->is_complete = true;
    for (uint32_t i = 0; i < origins->body.count; i++)
        origins->is_complete &= is_plain(origins, origins->body.items[i]);
}
