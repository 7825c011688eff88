#include "checker/crossing/promises.h"

#include "ir/cfg.h"
#include "semantics/calls/effects.h"

static const AttributeKind ABOUT_VALUE[] = {
    ATTR_ALIGN,     ATTR_DEREFERENCEABLE, ATTR_DEREFERENCEABLE_OR_NULL,
    ATTR_NOFPCLASS, ATTR_NONNULL,         ATTR_NOUNDEF,
    ATTR_RANGE,     ATTR_BYREF,           ATTR_SRET,
    ATTR_WRITABLE};

static const AttributeKind ABOUT_BODY[] = {ATTR_ALLOCKIND,
                                           ATTR_ALLOCSIZE,
                                           ATTR_ARGMEMONLY,
                                           ATTR_CAPTURES,
                                           ATTR_DEAD_ON_RETURN,
                                           ATTR_DEAD_ON_UNWIND,
                                           ATTR_INACCESSIBLEMEM_OR_ARGMEMONLY,
                                           ATTR_INACCESSIBLEMEMONLY,
                                           ATTR_INITIALIZES,
                                           ATTR_MEMORY,
                                           ATTR_MUSTPROGRESS,
                                           ATTR_NOALIAS,
                                           ATTR_NOCALLBACK,
                                           ATTR_NOCAPTURE,
                                           ATTR_NOCREATEUNDEFORPOISON,
                                           ATTR_NOFREE,
                                           ATTR_NORECURSE,
                                           ATTR_NORETURN,
                                           ATTR_NOSYNC,
                                           ATTR_NOUNWIND,
                                           ATTR_READNONE,
                                           ATTR_READONLY,
                                           ATTR_RETURNED,
                                           ATTR_SPECULATABLE,
                                           ATTR_WILLRETURN,
                                           ATTR_WRITEONLY};

static bool is_among(const Attribute *attribute, const AttributeKind *kinds, size_t count) {
    while (count > 0 && kinds[count - 1] != attribute->kind)
        count--;
    return count > 0;
}

bool attribute_is_about_value(const Attribute *attribute) {
    return is_among(attribute, ABOUT_VALUE, G_N_ELEMENTS(ABOUT_VALUE));
}

bool attribute_is_about_body(const Attribute *attribute) {
    return is_among(attribute, ABOUT_BODY, G_N_ELEMENTS(ABOUT_BODY));
}

bool attribute_is_gained(const AttributeSet *before, const Attribute *attribute) {
    const Attribute *old = attribute_find(before, attribute->kind);
    return !old || g_strcmp0(old->spelling, attribute->spelling) != 0;
}

static AttributeSet those_that(Arena *arena, const AttributeSet *set,
                               bool (*test)(const Attribute *), bool answer) {
    AttributeSet chosen = {0};
    for (uint32_t i = 0; i < set->count; i++)
        if (test(set->items[i]) == answer)
            LIST_PUSH(arena, chosen, set->items[i]);
    return chosen;
}

AttributeSet promises_about_value(Arena *arena, const AttributeSet *set) {
    return those_that(arena, set, attribute_is_about_value, true);
}

static bool has_loop(Arena *arena, const Function *function) {
    const Cfg *cfg = cfg_build(arena, function);
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        const Instruction *end = block_terminator(function->blocks.items[i]);
        for (uint32_t j = 0; j < end->block_count; j++)
            if (cfg_is_retreating_edge(cfg, function->blocks.items[i], end->blocks[j]))
                return true;
    }
    return false;
}

typedef struct {
    bool has_stack, has_calls, has_tail_calls, touches_memory, has_scopes;
} Traits;

static Traits traits_of(Arena *arena, const Function *function) {
    Traits traits = {0};
    for (uint32_t i = 0; i < function->parameter_count; i++)
        traits.has_stack |= !!attribute_find(&function->attributes.parameters[i], ATTR_BYVAL);
    InstructionList body = instructions_of(arena, function);
    for (uint32_t i = 0; i < body.count; i++) {
        const Instruction *instruction = body.items[i];
        const Function *callee = instruction->call ? called_function(instruction) : NULL;
        bool is_intrinsic = callee && g_str_has_prefix(callee->global.address.name, "llvm.");
        bool takes_pointer = false;
        for (uint32_t j = 0; j < instruction->operand_count; j++)
            takes_pointer |= type_scalar(instruction->operands[j]->type)->kind == TYPE_POINTER;
        bool reaches_memory = takes_pointer || (instruction->call && !is_intrinsic);
        traits.has_stack |= instruction->opcode == OP_ALLOCA;
        traits.has_calls |= instruction->call && !is_intrinsic;
        traits.has_tail_calls |= instruction->flags & FLAG_TAIL && reaches_memory;
        traits.touches_memory |= reaches_memory;
        traits.has_scopes |= attachment_find(&instruction->attachments, "alias.scope") != NULL;
    }
    return traits;
}

// Those that hold for the whole call, where the inlined form has them only at its start.
static bool has_lasting_promise(const AttributeSet *set, Traits callee) {
    return attribute_find(set, ATTR_SRET) || attribute_find(set, ATTR_WRITABLE) ||
           attribute_find(set, ATTR_BYVAL) ||
           (callee.has_calls &&
            (attribute_find(set, ATTR_DEREFERENCEABLE) ||
             attribute_find(set, ATTR_DEREFERENCEABLE_OR_NULL) || attribute_find(set, ATTR_BYREF)));
}

static bool loses_structure(Arena *arena, const Function *caller, const Instruction *site,
                            const Attributes *attributes) {
    Traits own = traits_of(arena, caller), callee = traits_of(arena, defined_callee(site));
    bool is_tail = site->flags & FLAG_TAIL;
    for (uint32_t i = 0; i < site->operand_count; i++)
        if (has_lasting_promise(&attributes->parameters[i], callee))
            return true;
    // Its locals become the caller's: they outlive an exception, and come back in a loop.
    return (callee.has_stack && (site->opcode == OP_INVOKE || has_loop(arena, caller))) ||
           (callee.has_stack && callee.has_tail_calls) ||
           (is_tail && own.has_stack && callee.touches_memory) || callee.has_scopes ||
           site->flags & FLAGS_FAST || attachment_find(&site->attachments, "tbaa") ||
           attachment_find(&site->attachments, "alias.scope") ||
           attachment_find(&site->attachments, "noalias") ||
           attachment_find(&site->attachments, "fpmath") ||
           attachment_find(&site->attachments, "invariant.load");
}

bool inlining_loses_nothing(Arena *arena, const Function *caller, const Instruction *site,
                            const RefineOptions *options) {
    Function *promising = arena_copy(arena, defined_callee(site), sizeof *promising);
    Attributes all = attributes_in_force(arena, site, promising);
    if (loses_structure(arena, caller, site, &all))
        return false;
    promising->attributes = all;
    Function *bare = arena_copy(arena, promising, sizeof *bare);
    bare->attributes =
        (Attributes){those_that(arena, &all.function, attribute_is_about_body, false),
                     those_that(arena, &all.result, attribute_is_about_body, false),
                     ARENA_ARRAY(arena, AttributeSet, bare->parameter_count)};
    bool drops = bare->attributes.function.count < all.function.count ||
                 bare->attributes.result.count < all.result.count;
    for (uint32_t i = 0; i < bare->parameter_count; i++) {
        bare->attributes.parameters[i] =
            those_that(arena, &all.parameters[i], attribute_is_about_body, false);
        drops |= bare->attributes.parameters[i].count < all.parameters[i].count;
    }
    // The callee's arguments and memory are the caller's doing, so any of them may be undef.
    RefineOptions strict = *options;
    strict.semantics.undef = UNDEF_ALL;
    strict.semantics.no_poison_arguments = false;
    return !drops || refine_check(arena, bare, promising, &strict).verdict == VERDICT_PROVED;
}
