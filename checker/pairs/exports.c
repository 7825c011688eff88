#include "checker/pairs/exports.h"

#include "checker/pairs/contents.h"
#include "ir/compare.h"

#include <glib.h>

static const Outcome KEPT = {.verdict = VERDICT_PROVED};

static Outcome broken(const char *detail) {
    return (Outcome){.verdict = VERDICT_REFUTED, .reason = REASON_SIGNATURE, .detail = detail};
}

// A definition that must be emitted even if the module has no use for it (LangRef, "Linkage
// Types").
static bool is_exported_definition(const Global *global) {
    bool defined = global->kind == GLOBAL_FUNCTION ? global->function->blocks.count > 0
                                                   : global->initializer != NULL;
    switch (global->linkage) {
    case LINKAGE_EXTERNAL:
    case LINKAGE_WEAK:
    case LINKAGE_WEAK_ODR:
    case LINKAGE_COMMON:
        return defined;
    default:
        return false;
    }
}

static const Value *constructors(const Module *module) {
    const Global *list = module_find_global(module, "llvm.global_ctors");
    return list ? list->initializer : NULL;
}

// globalopt runs constructors ahead of time, and keeps their stores as initialisers.
static bool constructors_changed(const Module *source, const Module *target) {
    const Value *before = constructors(source), *after = constructors(target);
    return before && (!after || !compare_constants_equal(before, after));
}

static uint64_t size_of(const Global *variable, const Module *module) {
    return layout_has_size(&module->layout, variable->value_type)
               ? layout_alloc_size(&module->layout, variable->value_type)
               : UINT64_MAX;
}

// What later passes would rely on, and other modules need not keep to. Null if there is nothing.
static const char *new_promise(const Global *before, const Global *after) {
    if (before->align && after->align > before->align && !global_is_strong(after))
        return "The target takes this variable to be more aligned, though another module may "
               "define it";
    if (before->externally_initialized && !after->externally_initialized)
        return "The target no longer lets this variable be initialised from outside";
    if (before->significance != ADDRESS_UNNAMED && after->significance == ADDRESS_UNNAMED)
        return "Other modules may rely on the address of this variable, which the target gives up";
    if (before->linkage != after->linkage && global_is_strong(after) && !global_is_local(after))
        return "Another module may define this variable, and the target rules that out";
    return NULL;
}

static Outcome check_variable(const Global *before, const Module *source, const Global *after,
                              const Module *target) {
    if (before->constant != after->constant)
        return broken(
            before->constant
                ? "Other modules can see this constant, and the target makes it writable"
                : "Other modules can see this variable, and the target makes it constant");
    if (new_promise(before, after))
        return outcome_unknown(new_promise(before, after));
    if (!before->initializer || !after->initializer)
        return KEPT;
    if (after->align && after->align < before->align)
        return broken("Other modules can see this variable, and the target lowers its alignment");
    if (size_of(before, source) != size_of(after, target))
        return broken("Other modules can see this variable, and the target changes its size");
    ContentsChange change =
        contents_compare(before->initializer, &source->layout, after->initializer, &target->layout);
    if (change == CONTENTS_KEPT)
        return KEPT;
    if (constructors_changed(source, target))
        return outcome_unknown(
            "The initialiser changed, perhaps by running a constructor ahead of time");
    if (change == CONTENTS_UNCLEAR)
        return outcome_unknown(
            "The initialiser is spelled differently, and may or may not be the same");
    return broken("Other modules can see this variable, and the target changes its contents");
}

Outcome exports_check(const Global *global, const Module *source, const Module *target) {
    // Names under `llvm.` are messages to the compiler. A shader's variables are its inputs.
    if (global_is_local(global) || g_str_has_prefix(global->address.name, "llvm.") ||
        (source->language == LANGUAGE_SPIRV && global->kind == GLOBAL_VARIABLE))
        return KEPT;
    const Global *partner = module_find_global(target, global->address.name);
    if (is_exported_definition(global) && !(partner && is_exported_definition(partner)))
        return broken(
            "Other modules may rely on this definition, and the target does not offer it");
    if (!partner)
        return KEPT;
    if (global->kind == GLOBAL_VARIABLE && partner->kind == GLOBAL_VARIABLE)
        return check_variable(global, source, partner, target);
    if (global->kind == GLOBAL_ALIAS && partner->kind == GLOBAL_ALIAS &&
        contents_compare(global->initializer, &source->layout, partner->initializer,
                         &target->layout) == CONTENTS_CHANGED)
        return broken("Other modules can see this alias, and the target changes what it names");
    if ((global->kind == GLOBAL_VARIABLE && partner->kind == GLOBAL_FUNCTION) ||
        (global->kind == GLOBAL_FUNCTION && partner->kind == GLOBAL_VARIABLE))
        return broken("This is a variable on one side and a function on the other");
    return KEPT;
}
