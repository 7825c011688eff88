#include "checker/lockstep/aliases.h"

#include "checker/lockstep/scoping.h"
#include "semantics/calls/effects.h"
#include "semantics/calls/library.h"
#include "semantics/memory/tbaa.h"

enum {
    MOST_ROOTS = 8,
    MOST_VISITED = 64,
};

// What a pointer may be computed from by steps, phis and selections.
typedef struct {
    LIST(const Value *) values;
    bool is_partial;
} Roots;

// For an object of the function's own: from which instruction of each block on others may know it.
typedef struct {
    uint32_t *from; // by block; UINT32_MAX for none
    bool happens, is_returned;
} Escape;

struct Aliases {
    Arena *arena;
    const Outline *outline;
    Roots **roots;    // by slot
    Escape **escapes; // by slot
};

Aliases *aliases_new(Arena *arena, const Outline *source) {
    uint32_t count = source->function->slot_count;
    Aliases aliases = {arena, source, ARENA_ARRAY(arena, Roots *, count),
                       ARENA_ARRAY(arena, Escape *, count)};
    return arena_copy(arena, &aliases, sizeof aliases);
}

static bool has_slot(const Value *value) {
    return value->kind == VALUE_ARGUMENT || value->kind == VALUE_INSTRUCTION;
}

static bool passes_pointer(const Instruction *instruction, uint32_t operand) {
    Opcode opcode = instruction->opcode;
    return instruction->result.type->kind == TYPE_POINTER &&
           (opcode == OP_PHI || (opcode == OP_SELECT && operand > 0) ||
            (operand == 0 && (opcode == OP_GETELEMENTPTR || opcode == OP_BITCAST ||
                              calls_intrinsic(instruction, "threadlocal.address"))));
}

static void add_roots(Aliases *aliases, Roots *roots, const Value *value, GHashTable *seen) {
    if (!g_hash_table_add(seen, (void *)value))
        return;
    roots->is_partial |= g_hash_table_size(seen) > MOST_VISITED || roots->values.count > MOST_ROOTS;
    bool is_root = true,
         is_computed = value->kind == VALUE_INSTRUCTION || value->kind == VALUE_EXPRESSION;
    for (uint32_t i = 0; is_computed && !roots->is_partial && i < value->instruction->operand_count;
         i++) {
        if (!passes_pointer(value->instruction, i))
            continue;
        is_root = false;
        add_roots(aliases, roots, value->instruction->operands[i], seen);
    }
    if (is_root)
        LIST_PUSH(aliases->arena, roots->values, value);
}

static const Roots *roots_of(Aliases *aliases, const Value *pointer) {
    if (has_slot(pointer) && aliases->roots[pointer->slot])
        return aliases->roots[pointer->slot];
    Roots *roots = ARENA_NEW(aliases->arena, Roots);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    add_roots(aliases, roots, pointer, seen);
    roots->is_partial |= pointer->type->kind != TYPE_POINTER;
    if (has_slot(pointer))
        aliases->roots[pointer->slot] = roots;
    return roots;
}

static Permissions permissions_at(Arena *arena, const Instruction *call) {
    Attributes attributes = attributes_in_force(arena, call, called_function(call));
    return permissions_of(arena, call, &attributes);
}

static bool parameter_has(const Aliases *aliases, const Value *value, AttributeKind kind) {
    return value->kind == VALUE_ARGUMENT &&
           attribute_find(&aliases->outline->function->attributes.parameters[value->slot], kind);
}

static bool is_on_stack(const Aliases *aliases, const Value *root) {
    return parameter_has(aliases, root, ATTR_BYVAL) ||
           (root->kind == VALUE_INSTRUCTION && root->instruction->opcode == OP_ALLOCA);
}

// Whether no other pointer leads there until it escapes.
static bool is_own(const Aliases *aliases, const Value *root) {
    if (root->kind != VALUE_INSTRUCTION || !root->instruction->call)
        return is_on_stack(aliases, root) || parameter_has(aliases, root, ATTR_NOALIAS);
    Attributes attributes =
        attributes_in_force(aliases->arena, root->instruction, called_function(root->instruction));
    return attribute_find(&attributes.result, ATTR_NOALIAS);
}

static bool lets_out(Aliases *aliases, const Instruction *user, uint32_t operand) {
    if (!user->call)
        return user->opcode != OP_LOAD && user->opcode != OP_ICMP && user->opcode != OP_RET &&
               !(user->opcode == OP_STORE && operand == 1 && !(user->flags & FLAG_VOLATILE));
    return user->operands[operand]->type->kind == TYPE_INTEGER ||
           permissions_at(aliases->arena, user).uses[operand] &
               (USE_KEEPS_FOR_READING | USE_KEEPS_FOR_WRITING | USE_RETURNS);
}

// The result may still be the pointer, or its bytes, and nothing else keeps it.
static bool only_hands_on(Aliases *aliases, const Instruction *user, uint32_t operand) {
    if (!user->call)
        return user->opcode == OP_PTRTOINT || user->opcode == OP_PHI || user->opcode == OP_SELECT ||
               user->opcode == OP_FREEZE;
    unsigned uses = permissions_at(aliases->arena, user).uses[operand];
    return uses & USE_RETURNS && !(uses & (USE_KEEPS_FOR_READING | USE_KEEPS_FOR_WRITING)) &&
           user->result.type->kind == TYPE_POINTER;
}

static void mark_reachable(Aliases *aliases, Escape *escape, const Block *from) {
    BlockList pending = {0};
    LIST_PUSH(aliases->arena, pending, from);
    while (pending.count) {
        const Instruction *terminator = block_terminator(pending.items[--pending.count]);
        for (uint32_t i = 0; i < terminator->block_count; i++) {
            const Block *next = terminator->blocks[i];
            if (escape->from[next->index])
                LIST_PUSH(aliases->arena, pending, next);
            escape->from[next->index] = 0;
        }
    }
}

static const Escape *escape_of(Aliases *aliases, const Value *root) {
    if (aliases->escapes[root->slot])
        return aliases->escapes[root->slot];
    uint32_t block_count = aliases->outline->function->blocks.count;
    Escape *escape = aliases->escapes[root->slot] = ARENA_NEW(aliases->arena, Escape);
    escape->from = ARENA_ARRAY(aliases->arena, uint32_t, block_count);
    for (uint32_t i = 0; i < block_count; i++)
        escape->from[i] = UINT32_MAX;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    LIST(const Value *) derived = {0};
    LIST_PUSH(aliases->arena, derived, root);
    for (uint32_t i = 0; i < derived.count; i++) {
        Users users = aliases->outline->notes[derived.items[i]->slot].users;
        for (uint32_t j = 0; j < users.count; j++) {
            const Instruction *user = users.items[j];
            for (uint32_t k = 0; k < user->operand_count; k++) {
                if (user->operands[k] != derived.items[i])
                    continue;
                bool hands_on = passes_pointer(user, k) || only_hands_on(aliases, user, k);
                if (hands_on && g_hash_table_add(seen, (void *)user))
                    LIST_PUSH(aliases->arena, derived, &user->result);
                escape->is_returned |= user->opcode == OP_RET;
                if (passes_pointer(user, k) || !lets_out(aliases, user, k))
                    continue;
                escape->happens |= !hands_on && opcode_form(user->opcode) != FORM_BINARY;
                uint32_t *from = &escape->from[user->parent->index];
                *from = MIN(*from, note_of(aliases->outline, user)->index + 1);
                mark_reachable(aliases, escape, user->parent);
            }
        }
    }
    return escape;
}

static bool has_escaped(Aliases *aliases, const Value *root, const Instruction *at) {
    return escape_of(aliases, root)->from[at->parent->index] <=
           note_of(aliases->outline, at)->index;
}

static bool is_variable(const Value *root) {
    return root->kind == VALUE_GLOBAL && root->global->kind == GLOBAL_VARIABLE;
}

// Whether `other` cannot lead to the object.
static bool is_apart_from_own(Aliases *aliases, const Value *own, const Value *other) {
    if (other->kind == VALUE_ARGUMENT || other->kind == VALUE_GLOBAL || is_own(aliases, other))
        return true;
    const Instruction *maker = other->kind == VALUE_INSTRUCTION ? other->instruction : NULL;
    if (!maker || (maker->opcode != OP_LOAD && (!maker->call || calls_intrinsic(maker, ""))))
        return false;
    uint32_t from = escape_of(aliases, own)->from[maker->parent->index];
    return from > note_of(aliases->outline, maker)->index + 1;
}

static bool roots_are_apart(Aliases *aliases, const Value *a, const Value *b) {
    if (a == b)
        return false;
    if (is_variable(a) && is_variable(b))
        return a->global != b->global && a->global->significance != ADDRESS_UNNAMED;
    return (is_own(aliases, a) && is_apart_from_own(aliases, a, b)) ||
           (is_own(aliases, b) && is_apart_from_own(aliases, b, a));
}

static bool pointers_are_apart(Aliases *aliases, const Value *a, const Value *b) {
    const Roots *x = roots_of(aliases, a), *y = roots_of(aliases, b);
    bool are_apart = !x->is_partial && !y->is_partial;
    for (uint32_t i = 0; are_apart && i < x->values.count; i++)
        for (uint32_t j = 0; are_apart && j < y->values.count; j++)
            are_apart = roots_are_apart(aliases, x->values.items[i], y->values.items[j]);
    return are_apart;
}

static bool lists_scope(const Metadata *list, const Metadata *scope) {
    for (uint32_t i = 0; i < list->count; i++)
        if (list->operands[i] == scope)
            return true;
    return false;
}

// In some domain, `b` is declared apart from every scope that `a` is in.
static bool is_kept_apart(const Instruction *a, const Instruction *b) {
    const Metadata *within = attachment_find(&a->attachments, "alias.scope"),
                   *apart = attachment_find(&b->attachments, "noalias");
    if (!within || !apart || !scoping_is_list(within))
        return false;
    for (uint32_t i = 0; i < within->count; i++) {
        bool is_covered = true;
        for (uint32_t j = 0; j < within->count; j++)
            is_covered &= within->operands[j]->operands[1] != within->operands[i]->operands[1] ||
                          lists_scope(apart, within->operands[j]);
        if (is_covered)
            return true;
    }
    return false;
}

static bool types_are_apart(const Instruction *write, const Instruction *load) {
    const Metadata *x = attachment_find(&write->attachments, "tbaa"),
                   *y = attachment_find(&load->attachments, "tbaa");
    return x && y && tbaa_is_understood(x) && tbaa_is_understood(y) && !tbaa_may_alias(x, y);
}

static bool is_out_of_reach(Aliases *aliases, const Value *pointer, const Instruction *call) {
    const Roots *roots = roots_of(aliases, pointer);
    bool is_out = !roots->is_partial;
    for (uint32_t i = 0; is_out && i < roots->values.count; i++) {
        const Value *root = roots->values.items[i];
        is_out =
            (is_variable(root) && root->global->constant) ||
            (is_own(aliases, root) && root != &call->result && !has_escaped(aliases, root, call));
    }
    return is_out;
}

static bool call_spares(Aliases *aliases, const Instruction *call, const Value *pointer) {
    Permissions permissions = permissions_at(aliases->arena, call);
    const Roots *roots = roots_of(aliases, pointer);
    for (uint32_t i = 0; i < roots->values.count; i++)
        if (roots->values.items[i] == &call->result)
            return false;
    for (uint32_t i = 0; i < call->operand_count; i++)
        if ((permissions.uses[i] & (USE_WRITES | USE_FREES) ||
             (calls_intrinsic(call, "lifetime.") && i + 1 == call->operand_count)) &&
            !pointers_are_apart(aliases, call->operands[i], pointer))
            return false;
    return !calls_intrinsic(call, "stackrestore") &&
           (!(permissions.effects & EFFECT_WRITES_OTHER) ||
            is_out_of_reach(aliases, pointer, call));
}

bool aliases_spare(Aliases *aliases, const Instruction *write, const Instruction *load,
                   bool within_scopes) {
    const Value *pointer = load->operands[load->operand_count - 1];
    if (write->opcode == OP_LANDINGPAD)
        return true;
    bool is_store = note_of(aliases->outline, write)->role == ROLE_STORE;
    if (!is_store && !write->call)
        return false;
    if ((is_store || calls_intrinsic(write, "mem")) &&
        (types_are_apart(write, load) ||
         (within_scopes && (is_kept_apart(write, load) || is_kept_apart(load, write)))))
        return true;
    return is_store ? pointers_are_apart(aliases, write->operands[1], pointer)
                    : call_spares(aliases, write, pointer);
}

static bool hides_object(Aliases *aliases, const Value *root, const Instruction *call,
                         Permissions permissions) {
    if (permissions.effects & (EFFECT_READS_OTHER | EFFECT_WRITES_OTHER) &&
        has_escaped(aliases, root, call))
        return false;
    for (uint32_t i = 0; i < call->operand_count; i++)
        if (permissions.uses[i] & (USE_READS | USE_WRITES) &&
            !pointers_are_apart(aliases, call->operands[i], root))
            return false;
    return true;
}

bool aliases_hide_store(Aliases *aliases, const Instruction *store, const Instruction *call) {
    const Roots *roots = roots_of(aliases, store->operands[1]);
    Permissions permissions = permissions_at(aliases->arena, call);
    bool hides = !roots->is_partial, is_local = true;
    for (uint32_t i = 0; hides && i < roots->values.count; i++)
        is_local &= is_on_stack(aliases, roots->values.items[i]) &&
                    !has_escaped(aliases, roots->values.items[i], call);
    Attributes attributes = attributes_in_force(aliases->arena, call, called_function(call));
    for (uint32_t i = 0; hides && i < call->operand_count; i++)
        hides = (!permissions.uses[i] && !attribute_find(&attributes.parameters[i], ATTR_BYVAL)) ||
                pointers_are_apart(aliases, call->operands[i], store->operands[1]);
    unsigned showing = EFFECT_READS_OTHER | EFFECT_WRITES_OTHER | EFFECT_UNWINDS | EFFECT_DIVERGES |
                       EFFECT_SYNCHRONISES;
    return hides && (is_local || !(permissions.effects & showing));
}

bool aliases_hide_stack(Aliases *aliases, const Instruction *call) {
    const Function *function = aliases->outline->function;
    Permissions permissions = permissions_at(aliases->arena, call);
    for (uint32_t i = 0; i < function->parameter_count; i++)
        if (is_on_stack(aliases, function->parameters[i]) &&
            !hides_object(aliases, function->parameters[i], call, permissions))
            return false;
    for (uint32_t i = 0; i < aliases->outline->variables.count; i++) {
        const Value *value = aliases->outline->variables.items[i].value;
        if (value && value->kind == VALUE_INSTRUCTION && is_on_stack(aliases, value) &&
            !hides_object(aliases, value, call, permissions))
            return false;
    }
    return !function->global.value_type->variadic;
}

bool aliases_may_release(Aliases *aliases, const Value *parameter) {
    const BlockList *order = &aliases->outline->schedule->cfg->order;
    for (uint32_t i = 0; i < order->count; i++) {
        for (uint32_t j = 0; j < order->items[i]->instructions.count; j++) {
            const Instruction *call = order->items[i]->instructions.items[j];
            const Function *callee = call->call ? called_function(call) : NULL;
            bool releases =
                call->call &&
                (attribute_find(&call->call->attributes.function, ATTR_ALLOCKIND) ||
                 (callee && (library_allocator_of(callee) ||
                             attribute_find(&callee->attributes.function, ATTR_ALLOCKIND))));
            for (uint32_t k = 0; releases && k < call->operand_count; k++)
                if (call->operands[k]->type->kind == TYPE_POINTER &&
                    !pointers_are_apart(aliases, call->operands[k], parameter))
                    return true;
        }
    }
    return false;
}

bool aliases_may_leak(Aliases *aliases, const Value *parameter, bool counts_returns) {
    const Escape *escape = escape_of(aliases, parameter);
    return escape->happens || (counts_returns && escape->is_returned);
}

bool may_free(Arena *arena, const Instruction *instruction) {
    if (!instruction->call)
        return instruction->atomic;
    if (calls_intrinsic(instruction, "stackrestore"))
        return true;
    return permissions_at(arena, instruction).effects & (EFFECT_FREES | EFFECT_SYNCHRONISES);
}
