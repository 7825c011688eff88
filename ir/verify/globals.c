// LangRef, "Global Variables" and "Aliases".
#include "ir/limits.h"
#include "ir/verify/verifier.h"

// The alias that an alias is defined by, through any casts and offsets; or null.
static const Global *next_alias(const Global *alias) {
    const Value *value = alias->initializer;
    while (value->kind == VALUE_EXPRESSION)
        value = value->instruction->operands[0];
    return value->kind == VALUE_GLOBAL && value->global->kind == GLOBAL_ALIAS ? value->global
                                                                              : NULL;
}

static bool verify_alias(Verifier *v, const Global *alias) {
    const Global *link = next_alias(alias);
    for (unsigned depth = 0; link && link != alias && depth < LIMIT_NESTING; depth++)
        link = next_alias(link);
    if (link == alias)
        return verifier_fail(v, "the alias @%s stands for itself", alias->address.name);
    return !link ||
           verifier_fail(
               v, "the alias @%s leads to a cycle, or through more than the limit of %d aliases",
               alias->address.name, LIMIT_NESTING);
}

static bool verify_global(Verifier *v, const Global *global) {
    v->position = global->position;
    // A definition's header is checked with its body, so that it spoils no other function.
    if (global->function)
        return global->function->blocks.count > 0 || verify_function(global->function, v->fault);
    if (!global->initializer)
        return true;
    if (!verify_constant(v, global->initializer))
        return false;
    if (global->kind == GLOBAL_ALIAS)
        return verify_alias(v, global);
    return require(v,
                   global->kind != GLOBAL_VARIABLE || type_is_sized(global->value_type) ||
                       global->initializer->kind == VALUE_UNDEF ||
                       global->initializer->kind == VALUE_POISON ||
                       global->initializer->kind == VALUE_ZERO,
                   "memory cannot hold a type that has no size");
}

bool verify_globals(const Module *module, Diagnostic *fault) {
    Verifier verifier = {.module = module, .fault = fault};
    bool sound = true;
    for (uint32_t i = 0; i < module->globals.count && sound; i++)
        sound = verify_global(&verifier, module->globals.items[i]);
    return sound;
}
