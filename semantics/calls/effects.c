#include "semantics/calls/effects.h"

#include "semantics/calls/opaque.h"
#include "semantics/memory/globals.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/races.h"

#include <string.h>

const Function *called_function(const Instruction *call) {
    const Value *callee = call->call->callee;
    while (callee->kind == VALUE_EXPRESSION && callee->instruction->opcode == OP_BITCAST)
        callee = callee->instruction->operands[0];
    const Function *function = callee->kind == VALUE_GLOBAL ? callee->global->function : NULL;
    return function && type_same_shape(call->subject_type, function->global.value_type) ? function
                                                                                        : NULL;
}

uint32_t call_argument_count(const Instruction *call) {
    uint32_t count = call->operand_count;
    for (uint32_t i = 0; i < call->call->bundles.count; i++)
        count += call->call->bundles.items[i].operands.count;
    return count;
}

// What the bundle lets a call do with memory, whatever the callee's declaration says (LangRef,
// "Operand Bundles").
static MemoryAccess bundle_access(const Bundle *bundle) {
    static const char *const INERT[] = {"ptrauth", "kcfi", NULL};
    return g_strv_contains(INERT, bundle->tag) ? ACCESS_NONE
           : !strcmp(bundle->tag, "deopt")     ? ACCESS_READ
                                               : ACCESS_READ_WRITE;
}

static AttributeSet united(Arena *arena, AttributeSet a, AttributeSet b) {
    if (!a.count || !b.count)
        return a.count ? a : b;
    AttributeSet both = {0};
    for (uint32_t i = 0; i < a.count + b.count; i++)
        LIST_PUSH(arena, both, i < a.count ? a.items[i] : b.items[i - a.count]);
    return both;
}

Attributes attributes_in_force(Arena *arena, const Instruction *call, const Function *function) {
    const Attributes *own = &call->call->attributes;
    const Attributes *declared = function ? &function->attributes : &(Attributes){0};
    Attributes all = {united(arena, own->function, declared->function),
                      united(arena, own->result, declared->result),
                      ARENA_ARRAY(arena, AttributeSet, call_argument_count(call))};
    for (uint32_t i = 0; i < call->operand_count; i++)
        all.parameters[i] =
            united(arena, own->parameters[i],
                   function && i < function->parameter_count ? declared->parameters[i]
                                                             : (AttributeSet){0});
    return all;
}

// errno and a target's own state count as hidden.
static MemoryAccess hidden_access(const AttributeSet *set) {
    unsigned access = ACCESS_NONE;
    for (MemoryLocation location = LOCATION_INACCESSIBLE; location < LOCATION_OTHER; location++)
        access |= allowed_access(set, location);
    return access;
}

static unsigned unless(const AttributeSet *set, AttributeKind kind, unsigned effect) {
    return attribute_find(set, kind) ? 0 : effect;
}

static unsigned effects_allowed_by(const AttributeSet *set) {
    unsigned effects = allowed_access(set, LOCATION_OTHER) * EFFECT_READS_OTHER |
                       hidden_access(set) * EFFECT_READS_HIDDEN;
    for (MemoryLocation location = LOCATION_INACCESSIBLE; location < LOCATION_OTHER; location++)
        effects |= allowed_access(set, location) * EFFECT_READS_INACCESSIBLE
                   << 2 * (location - LOCATION_INACCESSIBLE);
    return effects | unless(set, ATTR_NOFREE, EFFECT_FREES) |
           unless(set, ATTR_NOUNWIND, EFFECT_UNWINDS) |
           unless(set, ATTR_WILLRETURN, EFFECT_DIVERGES) |
           unless(set, ATTR_NOSYNC, EFFECT_SYNCHRONISES) |
           unless(set, ATTR_NOCALLBACK,
                  EFFECT_CALLS_BACK | unless(set, ATTR_NORECURSE, EFFECT_RECURSES)) |
           EFFECT_USES_STACK;
}

// A function that may only write can still read what it wrote.
unsigned effects_allowed_within(const Function *function) {
    unsigned effects = effects_allowed_by(&function->attributes.function);
    unsigned writes = EFFECT_WRITES_OTHER | EFFECT_WRITES_HIDDEN;
    for (unsigned write = EFFECT_WRITES_INACCESSIBLE; write < EFFECTS_ALL; write <<= 2)
        writes |= write;
    return effects | (effects & writes) >> 1;
}

unsigned effects_newly_ruled_out(const World *world) {
    return effects_allowed_by(&world->source->attributes.function) &
           ~effects_allowed_by(&world->target->attributes.function);
}

static unsigned uses_allowed_by(const AttributeSet *parameter, MemoryAccess access,
                                unsigned effects, bool writes_anything, bool has_result) {
    unsigned kept = allowed_captures(parameter, false), uses = access & allowed_through(parameter);
    unsigned returned = allowed_captures(parameter, true);
    if (uses & USE_WRITES && effects & EFFECT_FREES)
        uses |= unless(parameter, ATTR_NOFREE, USE_FREES);
    uses |= returned & CAPTURE_PROVENANCE ? USE_RETURNS : 0;
    uses |= has_result && returned & CAPTURE_ADDRESS ? USE_RETURNS_ADDRESS : 0;
    uses |= has_result && (returned & CAPTURE_PROVENANCE) == CAPTURE_PROVENANCE
                ? USE_RETURNS_FOR_WRITING
                : 0;
    // Without a write or an exception, only the result can carry a pointer or its address out.
    bool can_keep = writes_anything || effects & EFFECT_UNWINDS;
    if (!can_keep)
        kept &= has_result ? CAPTURE_ADDRESS : 0;
    uses |= kept & CAPTURE_ADDRESS ? USE_KEEPS_ADDRESS : 0;
    uses |= (kept & CAPTURE_ADDRESS) == CAPTURE_ADDRESS ? USE_KEEPS_WHOLE_ADDRESS : 0;
    uses |= kept & CAPTURE_READ_PROVENANCE ? USE_KEEPS_FOR_READING : 0;
    return uses | ((kept & CAPTURE_PROVENANCE) == CAPTURE_PROVENANCE ? USE_KEEPS_FOR_WRITING : 0);
}

// Gives the access that the bundles add. Only the call's own attributes limit it.
static MemoryAccess permit_bundles(const Instruction *call, Permissions *permissions) {
    const AttributeSet *own = &call->call->attributes.function;
    unsigned added = ACCESS_NONE;
    for (uint32_t i = 0, argument = call->operand_count; i < call->call->bundles.count; i++) {
        const Bundle *bundle = &call->call->bundles.items[i];
        MemoryAccess access = bundle_access(bundle);
        added |= access;
        for (uint32_t j = 0; j < bundle->operands.count; j++)
            permissions->uses[argument++] = access == ACCESS_READ_WRITE ? USES_ALL : access;
    }
    permissions->effects |=
        effects_allowed_by(own) & (added * EFFECT_READS_OTHER | added * EFFECT_READS_HIDDEN);
    return added & allowed_access(own, LOCATION_ARGUMENTS);
}

static unsigned effects_of_assembly(const Instruction *call, unsigned effects) {
    if (assembly_has(call, "sideeffect") || call->opcode == OP_CALLBR)
        effects |= EFFECT_WRITES_HIDDEN;
    return assembly_has(call, "unwind") ? effects : effects & ~EFFECT_UNWINDS;
}

Permissions permissions_of(Arena *arena, const Instruction *call, const Attributes *attributes) {
    Permissions permissions = {effects_allowed_by(&attributes->function),
                               ARENA_ARRAY(arena, unsigned, call_argument_count(call))};
    MemoryAccess by_argument = allowed_access(&attributes->function, LOCATION_ARGUMENTS);
    const Function *function = called_function(call);
    if (!function || strcmp(function->global.address.name, "llvm.assume") != 0)
        by_argument |= permit_bundles(call, &permissions);
    if (call_is_assembly(call))
        permissions.effects = effects_of_assembly(call, permissions.effects);
    bool writes = permissions.effects & (EFFECT_WRITES_OTHER | EFFECT_WRITES_HIDDEN) ||
                  by_argument & ACCESS_WRITE;
    if (!writes)
        permissions.effects &= ~(EFFECT_FREES | EFFECT_SYNCHRONISES);
    if (attribute_find(&attributes->function, ATTR_SPECULATABLE))
        permissions.effects &= ~(EFFECT_UNWINDS | EFFECT_DIVERGES);
    if (call->flags & (FLAG_TAIL | FLAG_MUSTTAIL))
        permissions.effects &= ~EFFECT_USES_STACK;
    for (uint32_t i = 0; i < call->operand_count; i++)
        if (type_scalar(call->operands[i]->type)->kind == TYPE_POINTER ||
            call->operands[i]->type->kind >= TYPE_ARRAY)
            permissions.uses[i] =
                uses_allowed_by(&attributes->parameters[i], by_argument, permissions.effects,
                                writes, call->result.type->kind != TYPE_VOID);
    return permissions;
}

bool permissions_are_pure(Permissions permissions, uint32_t argument_count) {
    unsigned uses = 0;
    for (uint32_t i = 0; i < argument_count; i++)
        uses |= permissions.uses[i];
    if (permissions.effects & (EFFECT_WRITES_OTHER | EFFECT_WRITES_HIDDEN))
        return false;
    return !(uses & USE_WRITES) || !(permissions.effects & (EFFECT_UNWINDS | EFFECT_DIVERGES));
}

bool permissions_write_blindly(Permissions permissions, uint32_t argument_count) {
    bool is_blind =
        (permissions.effects & (EFFECT_READS_OTHER | EFFECT_WRITES_OTHER)) == EFFECT_WRITES_OTHER;
    for (uint32_t i = 0; i < argument_count; i++)
        is_blind |= (permissions.uses[i] & (USE_READS | USE_WRITES)) == USE_WRITES;
    return is_blind;
}

// What a function's promises about its own parameters may rule out when it passes them on.
static unsigned uses_forbidden_within(const Function *function) {
    const AttributeSet *set = &function->attributes.function;
    unsigned forbidden =
        ~(allowed_access(set, LOCATION_ARGUMENTS) & allowed_access(set, LOCATION_OTHER)) &
        ACCESS_READ_WRITE;
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        const AttributeSet *parameter = &function->attributes.parameters[i];
        forbidden |= ~allowed_through(parameter) & ACCESS_READ_WRITE;
        forbidden |= attribute_find(parameter, ATTR_NOFREE) ? USE_FREES : 0;
        if (allowed_captures(parameter, false) != CAPTURE_ALL)
            forbidden |= USES_OF_KEEPING;
    }
    return forbidden;
}

static Callee *find_or_add(World *world, const char *name) {
    Callee *callee = g_hash_table_lookup(world->callees, name);
    if (callee)
        return callee;
    callee = ARENA_NEW(world->terms->arena, Callee);
    callee->name = name;
    callee->counter = COUNTER_FIRST_CALLEE + g_hash_table_size(world->callees);
    callee->effects_forbidden = EFFECTS_ALL & ~(effects_allowed_within(world->source) &
                                                effects_allowed_within(world->target));
    g_hash_table_insert(world->callees, (void *)name, callee);
    return callee;
}

const Callee *callee_named(World *world, const char *name) {
    return find_or_add(world, name);
}

// An indirect call may be to any function whose address is used, so those all count as one.
static const char *class_of(const World *world, const Instruction *call) {
    const Function *function = called_function(call);
    const char *name = function ? function->global.address.name : NULL;
    if (call_is_assembly(call) || (name && g_str_has_prefix(name, "llvm."))) {
        const char *own = opaque_name(world->terms->arena, call);
        return own ? own : "(unsupported)";
    }
    return !name || (world->has_indirect_calls && global_address_is_taken(world, name))
               ? "(indirect)"
               : name;
}

const Callee *callee_of(World *world, const Instruction *call) {
    return find_or_add(world, class_of(world, call));
}

static void register_call(World *world, Side side, const Instruction *call) {
    Arena *arena = world->terms->arena;
    Callee *callee = find_or_add(world, class_of(world, call));
    Attributes attributes = attributes_in_force(arena, call, called_function(call));
    Permissions permissions = permissions_of(arena, call, &attributes);
    callee->effects_allowed |= permissions.effects;
    callee->effects_forbidden |= EFFECTS_ALL & ~permissions.effects;
    uint32_t count = call_argument_count(call);
    callee->writes_blindly |= permissions_write_blindly(permissions, count);
    for (uint32_t i = 0; i < count; i++) {
        if (i == callee->uses_allowed.count) {
            LIST_PUSH(arena, callee->uses_allowed, 0);
            LIST_PUSH(arena, callee->uses_forbidden, 0);
        }
        callee->uses_allowed.items[i] |= permissions.uses[i];
        callee->uses_forbidden.items[i] |= USES_ALL & ~permissions.uses[i];
    }
    if (side == SIDE_SOURCE) {
        callee->source_calls++;
        callee->pure_source_calls += permissions_are_pure(permissions, count);
        callee->fresh_source_calls += attribute_find(&attributes.result, ATTR_NOALIAS) != NULL;
    }
}

static void note_indirect_call(World *world, Side side, const Instruction *call) {
    (void)side;
    world->has_indirect_calls |= !called_function(call) && !call_is_assembly(call);
}

static void for_each_call(World *world, void (*visit)(World *, Side, const Instruction *)) {
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const Function *function = world_function(world, side);
        for (uint32_t i = 0; i < function->blocks.count; i++)
            for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
                if (function->blocks.items[i]->instructions.items[j]->call)
                    visit(world, side, function->blocks.items[i]->instructions.items[j]);
    }
}

static bool has_atomics(const Function *function) {
    for (uint32_t i = 0; i < function->blocks.count; i++)
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
            if (instruction_is_atomic(function->blocks.items[i]->instructions.items[j]))
                return true;
    return false;
}

void callees_register(World *world) {
    world->source_has_atomics = has_atomics(world->source);
    world->uses_forbidden =
        uses_forbidden_within(world->source) | uses_forbidden_within(world->target);
    for_each_call(world, note_indirect_call);
    for_each_call(world, register_call);
}
