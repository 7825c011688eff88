#include "checker/refine/signature.h"

#include "semantics/calls/convention.h"
#include "semantics/values/floats.h"

#include <string.h>

// A function's promises that the semantics cannot check against its body.
static const AttributeKind UNCHECKED_PROMISES[] = {ATTR_SPECULATABLE, ATTR_NOCREATEUNDEFORPOISON,
                                                   ATTR_ALLOCKIND, ATTR_ALLOCSIZE};

static const Attribute *added(const AttributeSet *source, const AttributeSet *target,
                              AttributeKind kind) {
    const Attribute *old = attribute_find(source, kind), *new = attribute_find(target, kind);
    return new && (!old || strcmp(old->spelling, new->spelling) != 0) ? new : NULL;
}

// Memrefs of different types may be passed alike. A lowering may make a plain pointer of one.
static bool memrefs_differ(const TextList *source, const TextList *target) {
    for (uint32_t i = 0; i < MIN(source->count, target->count); i++)
        if (strstr(source->items[i], "memref") && strstr(target->items[i], "memref") &&
            strcmp(source->items[i], target->items[i]) != 0)
            return true;
    return false;
}

static const char *difference(Arena *arena, const Function *source, const Function *target) {
    if (!type_same_shape(source->global.value_type, target->global.value_type) ||
        memrefs_differ(&source->user_types, &target->user_types))
        return "The types of the parameters or the result differ.";
    if (g_strcmp0(source->convention, target->convention))
        return "The calling conventions differ.";
    const Attribute *changed = convention_difference(&source->module->layout, &source->attributes,
                                                     &target->attributes, source->parameter_count);
    if (changed)
        return arena_printf(arena, "Only one side has `%s`, which changes how a value is passed.",
                            changed->spelling);
    for (uint32_t i = 0; i < source->parameter_count; i++)
        if (added(&source->attributes.parameters[i], &target->attributes.parameters[i],
                  ATTR_NOALIAS) &&
            !attribute_find(&source->attributes.parameters[i], ATTR_BYVAL))
            return arena_printf(arena, "Only the target requires %%%s to be `noalias`.",
                                target->parameters[i]->name);
    return NULL;
}

static const char *unchecked_promise(const Function *source, const Function *target) {
    const Attribute *promise =
        added(&source->attributes.result, &target->attributes.result, ATTR_NOALIAS);
    for (size_t i = 0; !promise && i < G_N_ELEMENTS(UNCHECKED_PROMISES); i++)
        promise = added(&source->attributes.function, &target->attributes.function,
                        UNCHECKED_PROMISES[i]);

    for (uint32_t i = 0; !promise && i < target->attributes.function.count; i++) {
        const Attribute *own = target->attributes.function.items[i];
        const Attribute *before =
            own->kind == ATTR_STRING ? attribute_find_string(&source->attributes.function, own->key)
                                     : NULL;
        promise = floats_attribute_relaxes(own) && !(before && floats_attribute_relaxes(before))
                      ? own
                      : NULL;
    }
    return promise ? promise->spelling : NULL;
}

static bool layouts_agree(const DataLayout *a, const DataLayout *b) {
    PointerLayout x = layout_pointer(a, 0), y = layout_pointer(b, 0);
    return a->big_endian == b->big_endian && x.bits == y.bits && x.index_bits == y.index_bits;
}

bool signatures_are_compatible(Arena *arena, const Function *source, const Function *target,
                               Outcome *outcome) {
    const char *detail = difference(arena, source, target);
    if (!detail && !layouts_agree(&source->module->layout, &target->module->layout))
        detail = "The data layouts differ in byte order or in the width of pointers.";
    const char *promise = detail ? NULL : unchecked_promise(source, target);
    if (detail)
        *outcome =
            (Outcome){.verdict = VERDICT_REFUTED, .reason = REASON_SIGNATURE, .detail = detail};
    // MLIR's lowerings change signatures on purpose.
    if (detail && source->module->language == LANGUAGE_MLIR)
        *outcome =
            (Outcome){.verdict = VERDICT_UNSUPPORTED,
                      .detail = "The signatures differ, or one has a type without a meaning.",
                      .construct = "a change of signature",
                      .line = target->global.position.line,
                      .in_target = true};
    if (promise)
        *outcome =
            (Outcome){.verdict = VERDICT_UNSUPPORTED,
                      .detail = arena_printf(
                          arena, "An inferred `%s` is not checked against the body.", promise),
                      .construct = promise,
                      .line = target->global.position.line,
                      .in_target = true};
    return !detail && !promise;
}
