#include "checker/lockstep/promises.h"

#include "checker/lockstep/debts.h"
#include "ir/compare.h"
#include "semantics/release.h"
#include "semantics/values/annotations.h"

#include <string.h>

bool attribute_poisons(AttributeKind kind) {
    return kind == ATTR_RANGE || kind == ATTR_NOFPCLASS || kind == ATTR_NONNULL ||
           kind == ATTR_ALIGN;
}

static const Node *apply(LockstepRun *run, Recipe recipe, const Node *value) {
    return graph_apply(run->graph, arena_copy(run->arena, &recipe, sizeof recipe), &value, 1);
}

const Node *promises_poison(LockstepRun *run, Side side, AttributeSet set, const Type *type,
                            const Node *value) {
    Recipe recipe = {RECIPE_ATTRIBUTES, side, .type = type};
    for (uint32_t i = 0; i < set.count; i++)
        if (attribute_poisons(set.items[i]->kind))
            LIST_PUSH(run->arena, recipe.attributes, set.items[i]);
    return recipe.attributes.count ? apply(run, recipe, value) : value;
}

const Node *promises_keep(LockstepRun *run, Thread *thread, Side side, AttributeSet set,
                          const Type *type, const Node *value) {
    value = promises_poison(run, side, set, type, value);
    if (attributes_forbid_undef(&set))
        debts_demand(run, thread, side, GOAL_DEFINED, value);
    return value;
}

const Node *promises_keep_metadata(LockstepRun *run, Thread *thread, Side side,
                                   const Instruction *instruction, const Node *value) {
    static const char *const POISONING[] = {"range", "nonnull", "align", NULL},
                             *const DEFINING[] = {"noundef", "dereferenceable",
                                                  "dereferenceable_or_null", NULL};
    Attachments poisoning = {0};
    bool defines = false;
    for (uint32_t i = 0; i < instruction->attachments.count; i++) {
        Attachment attachment = instruction->attachments.items[i];
        defines |= g_strv_contains(DEFINING, attachment.name);
        if (g_strv_contains(POISONING, attachment.name))
            LIST_PUSH(run->arena, poisoning, attachment);
    }
    if (poisoning.count) {
        Instruction *reduced = arena_copy(run->arena, instruction, sizeof *instruction);
        reduced->attachments = poisoning;
        Recipe recipe = {RECIPE_METADATA, side, instruction->result.type, .instruction = reduced};
        recipe.asks_safety = !release_has(&run->world->options, RULE_VIOLATED_METADATA_IS_POISON);
        if (recipe.asks_safety)
            debts_demand(run, thread, side, GOAL_TRUE, apply(run, recipe, value));
        else
            value = apply(run, recipe, value);
    }
    if (defines)
        debts_demand(run, thread, side, GOAL_DEFINED, value);
    return value;
}

static bool changes_meaning(const Attribute *attribute) {
    static const char *const PARTS[] = {"fp-math", "alloc-", "no-builtin", "modular-format"};
    for (size_t i = 0; attribute->kind == ATTR_STRING && i < G_N_ELEMENTS(PARTS); i++)
        if (strstr(attribute->key, PARTS[i]))
            return true;
    return attribute->kind == ATTR_NULL_POINTER_IS_VALID || attribute->kind == ATTR_STRICTFP ||
           attribute->kind == ATTR_NOBUILTIN || attribute->kind == ATTR_BUILTIN ||
           attribute->kind == ATTR_VSCALE_RANGE || attribute->kind == ATTR_ALLOCKIND;
}

static bool is_hint(const Attribute *attribute) {
    static const AttributeKind HINTS[] = {
        ATTR_STRING,  ATTR_COLD,    ATTR_HOT,       ATTR_NOINLINE,   ATTR_ALWAYSINLINE,
        ATTR_UWTABLE, ATTR_SSP,     ATTR_SSPSTRONG, ATTR_SSPREQ,     ATTR_INLINEHINT,
        ATTR_OPTSIZE, ATTR_MINSIZE, ATTR_NOMERGE,   ATTR_NONLAZYBIND};
    for (size_t i = 0; i < G_N_ELEMENTS(HINTS); i++)
        if (attribute->kind == HINTS[i])
            return !changes_meaning(attribute);
    return false;
}

static bool implies(const Attribute *old, const Attribute *new) {
    if (new->kind == ATTR_DEREFERENCEABLE || new->kind == ATTR_DEREFERENCEABLE_OR_NULL)
        return (old->kind == ATTR_DEREFERENCEABLE || old->kind == new->kind) &&
               old->number >= new->number;
    return old->kind == new->kind && !strcmp(old->spelling, new->spelling) &&
           (!old->type || type_same_shape(old->type, new->type));
}

static bool is_implied(AttributeSet set, const Attribute *attribute) {
    for (uint32_t i = 0; i < set.count; i++)
        if (implies(set.items[i], attribute))
            return true;
    return false;
}

const Attribute *promises_added(AttributeSet source, AttributeSet target, bool of_value,
                                uint32_t *next) {
    while (*next < target.count) {
        const Attribute *attribute = target.items[(*next)++];
        bool is_seen_to =
            of_value && (attribute->kind == ATTR_NOUNDEF || (attribute_poisons(attribute->kind) &&
                                                             !attribute_find(&target, ATTR_BYVAL)));
        if (!is_seen_to && !is_hint(attribute) && !is_implied(source, attribute))
            return attribute;
    }
    return NULL;
}

bool promises_lose_meaning(AttributeSet source, AttributeSet target) {
    for (uint32_t i = 0; i < source.count; i++)
        if ((changes_meaning(source.items[i]) ||
             (source.items[i]->kind == ATTR_ALIGN && attribute_find(&source, ATTR_BYVAL))) &&
            !is_implied(target, source.items[i]))
            return true;
    return false;
}

bool metadata_is_kept(const Instruction *source, const Instruction *target, const char *name) {
    const Metadata *new = attachment_find(&target->attachments, name);
    return !new || compare_metadata_equal(attachment_find(&source->attachments, name), new);
}
