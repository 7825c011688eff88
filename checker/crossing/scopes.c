// LangRef, "noalias" under "Parameter Attributes", and "'noalias' and 'alias.scope' Metadata".
#include "checker/crossing/scopes.h"

#include "semantics/calls/effects.h"
#include "semantics/memory/promises.h"

#include <string.h>

static const char DECLARATION[] = "llvm.experimental.noalias.scope.decl";
static const char *const SCOPE_LISTS[] = {"alias.scope", "noalias"};

typedef struct {
    const Value *parameter;
    const Metadata *scope;
    bool *is_based; // by slot: the value may be based on the parameter
    bool escapes;
} Restricted;

struct InlinedScopes {
    Draft *draft;
    const Instruction *site;
    InstructionList body;
    MetadataList originals, copies;
    LIST(Restricted) restricted;
};

static Metadata *new_tuple(Arena *arena, MetadataList members) {
    Metadata tuple = {METADATA_TUPLE, .count = members.count, .operands = members.items};
    return arena_copy(arena, &tuple, sizeof tuple);
}

// Only the identity of a scope or a domain counts. A domain has no `domain`.
static const Metadata *new_scope(Arena *arena, const Metadata *domain) {
    MetadataList members = {0};
    LIST_PUSH(arena, members, NULL);
    LIST_PUSH(arena, members, domain);
    return new_tuple(arena, members);
}

static void declare(Draft *draft, const Metadata *scope) {
    static const Type METADATA_TYPE = {.kind = TYPE_METADATA};
    MetadataList one = {0};
    LIST_PUSH(draft->arena, one, scope);
    Value list = {VALUE_METADATA, .type = &METADATA_TYPE, .metadata = new_tuple(draft->arena, one)};
    const Value *operands[] = {arena_copy(draft->arena, &list, sizeof list), NULL};
    Instruction *call = draft_add_intrinsic(draft, DECLARATION, NULL, operands);
    call->text = "; the scope of a noalias promise begins";
    call->text_length = (uint32_t)strlen(call->text);
}

static const Metadata *copy_of(InlinedScopes *scopes, const Metadata *node, bool is_domain) {
    Arena *arena = scopes->draft->arena;
    // What is malformed stays so, for the semantics to refuse.
    if (!node || (!is_domain && node->count < 2))
        return node;
    for (uint32_t i = 0; i < scopes->originals.count; i++)
        if (scopes->originals.items[i] == node)
            return scopes->copies.items[i];
    const Metadata *copy =
        new_scope(arena, is_domain ? NULL : copy_of(scopes, node->operands[1], true));
    LIST_PUSH(arena, scopes->originals, node);
    LIST_PUSH(arena, scopes->copies, copy);
    if (!is_domain)
        declare(scopes->draft, copy);
    return copy;
}

static MetadataList copy_list(InlinedScopes *scopes, const Metadata *list) {
    MetadataList copies = {0};
    for (uint32_t i = 0; list && i < list->count; i++) {
        const Metadata *copy = copy_of(scopes, list->operands[i], false);
        LIST_PUSH(scopes->draft->arena, copies, copy);
    }
    return copies;
}

static bool declares_scopes(const Instruction *instruction) {
    return instruction->call && instruction->call->callee->kind == VALUE_GLOBAL &&
           strcmp(instruction->call->callee->name, DECLARATION) == 0 &&
           instruction->operand_count == 1 && instruction->operands[0]->kind == VALUE_METADATA;
}

static bool is_based(const Restricted *restricted, const Value *value) {
    return value_is_local(value) && restricted->is_based[value->slot];
}

// Whether a pointer that comes from memory or from a callee may afterwards be based on the operand.
static bool lets_escape(Arena *arena, const Instruction *instruction, uint32_t operand) {
    if (instruction->call) {
        Attributes attributes =
            attributes_in_force(arena, instruction, called_function(instruction));
        return allowed_captures(&attributes.parameters[operand], true) & CAPTURE_PROVENANCE;
    }
    Opcode opcode = instruction->opcode;
    return !(opcode == OP_GETELEMENTPTR || opcode == OP_BITCAST || opcode == OP_PHI ||
             opcode == OP_SELECT || opcode == OP_LOAD || opcode == OP_ICMP || opcode == OP_RET ||
             (opcode == OP_STORE && operand == 1));
}

static void follow_parameter(const InlinedScopes *scopes, Restricted *restricted) {
    restricted->is_based[restricted->parameter->slot] = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t i = 0; i < scopes->body.count; i++) {
            const Instruction *instruction = scopes->body.items[i];
            bool *result = &restricted->is_based[instruction->result.slot];
            restricted->escapes |= instruction->call && instruction->call->bundles.count;
            for (uint32_t j = 0; j < instruction->operand_count; j++) {
                if (!is_based(restricted, instruction->operands[j]))
                    continue;
                restricted->escapes |= lets_escape(scopes->draft->arena, instruction, j);
                if (!*result && instruction->opcode != OP_LOAD && instruction->opcode != OP_ICMP &&
                    !instruction->call)
                    grew = *result = true;
            }
        }
    }
}

InlinedScopes *scopes_begin(Draft *draft, const Instruction *site) {
    Arena *arena = draft->arena;
    const Function *callee = defined_callee(site);
    InlinedScopes *scopes = ARENA_NEW(arena, InlinedScopes);
    *scopes = (InlinedScopes){draft, site, .body = instructions_of(arena, callee)};
    for (uint32_t i = 0; i < scopes->body.count; i++) {
        const Instruction *instruction = scopes->body.items[i];
        for (size_t j = 0; j < G_N_ELEMENTS(SCOPE_LISTS); j++)
            copy_list(scopes, attachment_find(&instruction->attachments, SCOPE_LISTS[j]));
    }
    Attributes attributes = attributes_in_force(arena, site, callee);
    const Metadata *domain = new_scope(arena, NULL);
    for (uint32_t i = 0; i < callee->parameter_count; i++) {
        if (!attribute_find(&attributes.parameters[i], ATTR_NOALIAS) ||
            attribute_find(&attributes.parameters[i], ATTR_BYVAL))
            continue;
        Restricted restricted = {callee->parameters[i], new_scope(arena, domain),
                                 ARENA_ARRAY(arena, bool, callee->slot_count), false};
        follow_parameter(scopes, &restricted);
        declare(draft, restricted.scope);
        LIST_PUSH(arena, scopes->restricted, restricted);
    }
    return scopes;
}

typedef LIST(const Value *) Values;

// Adds what the pointer may be derived from, through casts, offsets, phis and selects.
static void add_origins(Arena *arena, const Value *pointer, Values *seen, Values *origins) {
    pointer = base_of_pointer(pointer);
    for (uint32_t i = 0; i < seen->count; i++)
        if (seen->items[i] == pointer)
            return;
    LIST_PUSH(arena, *seen, pointer);
    const Instruction *maker = pointer->kind == VALUE_INSTRUCTION ? pointer->instruction : NULL;
    if (!maker || (maker->opcode != OP_PHI && maker->opcode != OP_SELECT)) {
        LIST_PUSH(arena, *origins, pointer);
        return;
    }
    for (uint32_t i = maker->opcode == OP_SELECT; i < maker->operand_count; i++)
        add_origins(arena, maker->operands[i], seen, origins);
}

// Gives whether it may also access memory by other ways than those pointers.
static bool find_origins(Arena *arena, const Instruction *access, Values *origins) {
    Values seen = {0};
    if (!access->call) {
        add_origins(arena, access->operands[access->opcode == OP_STORE], &seen, origins);
        return false;
    }
    Attributes attributes = attributes_in_force(arena, access, called_function(access));
    bool reaches_more = allowed_access(&attributes.function, LOCATION_OTHER) != ACCESS_NONE;
    for (uint32_t i = 0; i < access->operand_count; i++) {
        TypeKind kind = access->operands[i]->type->kind;
        if (kind != TYPE_INTEGER && kind != TYPE_FLOAT)
            add_origins(arena, access->operands[i], &seen, origins);
    }
    return reaches_more || access->call->bundles.count;
}

static bool comes_from_elsewhere(const Value *origin) {
    return origin->kind == VALUE_INSTRUCTION && origin->instruction->opcode != OP_ALLOCA;
}

// An access is in the scopes of its origins if all of them are restricted, and apart from the scope
// of each parameter that none of them can be based on.
static void add_parameter_scopes(const InlinedScopes *scopes, const Instruction *access,
                                 MetadataList *within, MetadataList *apart) {
    Arena *arena = scopes->draft->arena;
    Values origins = {0};
    bool reaches_more = find_origins(arena, access, &origins);
    MetadataList own = {0};
    for (uint32_t i = 0; i < scopes->restricted.count; i++) {
        const Restricted *restricted = &scopes->restricted.items[i];
        bool may_be_based = reaches_more && restricted->escapes;
        for (uint32_t j = 0; j < origins.count; j++) {
            may_be_based |= is_based(restricted, origins.items[j]) ||
                            (restricted->escapes && comes_from_elsewhere(origins.items[j]));
            if (origins.items[j] == restricted->parameter)
                LIST_PUSH(arena, own, restricted->scope);
        }
        if (!may_be_based)
            LIST_PUSH(arena, *apart, restricted->scope);
    }
    for (uint32_t i = 0; !reaches_more && own.count == origins.count && i < own.count; i++)
        LIST_PUSH(arena, *within, own.items[i]);
}

static bool may_access_memory(Arena *arena, const Instruction *instruction) {
    if (!instruction->call)
        return instruction->opcode == OP_LOAD || instruction->opcode == OP_STORE;
    Attributes attributes = attributes_in_force(arena, instruction, called_function(instruction));
    return allowed_access(&attributes.function, LOCATION_ARGUMENTS) ||
           allowed_access(&attributes.function, LOCATION_OTHER);
}

static void set_list(Arena *arena, Instruction *copy, const char *name, MetadataList scopes) {
    if (!scopes.count)
        return;
    Attachment attachment = {name, new_tuple(arena, scopes)};
    for (uint32_t i = 0; i < copy->attachments.count; i++) {
        if (strcmp(copy->attachments.items[i].name, name) == 0) {
            copy->attachments.items[i] = attachment;
            return;
        }
    }
    LIST_PUSH(arena, copy->attachments, attachment);
}

void scopes_apply(InlinedScopes *scopes, const Instruction *original, Instruction *copy) {
    Arena *arena = scopes->draft->arena;
    if (declares_scopes(original)) {
        Value *list = arena_copy(arena, original->operands[0], sizeof *list);
        list->metadata = new_tuple(arena, copy_list(scopes, list->metadata));
        copy->operands[0] = list;
        return;
    }
    bool is_access = may_access_memory(arena, original);
    MetadataList lists[G_N_ELEMENTS(SCOPE_LISTS)];
    for (size_t i = 0; i < G_N_ELEMENTS(SCOPE_LISTS); i++) {
        lists[i] = copy_list(scopes, attachment_find(&original->attachments, SCOPE_LISTS[i]));
        const Metadata *of_site = attachment_find(&scopes->site->attachments, SCOPE_LISTS[i]);
        for (uint32_t j = 0; is_access && of_site && j < of_site->count; j++)
            LIST_PUSH(arena, lists[i], of_site->operands[j]);
    }
    if (is_access && scopes->restricted.count)
        add_parameter_scopes(scopes, original, &lists[0], &lists[1]);
    for (size_t i = 0; i < G_N_ELEMENTS(SCOPE_LISTS); i++)
        set_list(arena, copy, SCOPE_LISTS[i], lists[i]);
}
