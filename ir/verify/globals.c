// LangRef, "Global Variables" and "Aliases".
#include "ir/verify/verifier.h"

typedef enum {
    UNSEEN,
    ON_PATH,
    SOUND
} Mark;

// The alias that an alias is defined by, through any casts and offsets; or null.
static const Global *next_alias(const Global *alias) {
    const Value *value = alias->initializer;
    while (value->kind == VALUE_EXPRESSION)
        value = value->instruction->operands[0];
    return value->kind == VALUE_GLOBAL && value->global->kind == GLOBAL_ALIAS ? value->global
                                                                              : NULL;
}

static bool verify_alias(Verifier *v, const Global *alias, Mark *marks) {
    const Global *link = alias;
    for (; link && marks[link->index] == UNSEEN; link = next_alias(link))
        marks[link->index] = ON_PATH;
    if (link && marks[link->index] == ON_PATH)
        return verifier_fail(v, "the alias @%s stands for itself", link->address.name);
    for (link = alias; link && marks[link->index] == ON_PATH; link = next_alias(link))
        marks[link->index] = SOUND;
    return true;
}

static bool verify_global(Verifier *v, const Global *global, Mark *marks) {
    v->position = global->position;
    // A definition's header is checked with its body, so that it spoils no other function.
    if (global->function)
        return global->function->blocks.count > 0 || verify_function(global->function, v->fault);
    if (!global->initializer)
        return true;
    if (!verify_constant(v, global->initializer))
        return false;
    if (global->kind == GLOBAL_ALIAS)
        return verify_alias(v, global, marks);
    return require(v,
                   global->kind != GLOBAL_VARIABLE || type_is_sized(global->value_type) ||
                       global->initializer->kind == VALUE_UNDEF ||
                       global->initializer->kind == VALUE_POISON ||
                       global->initializer->kind == VALUE_ZERO,
                   "memory cannot hold a type that has no size");
}

bool verify_globals(const Module *module, Diagnostic *fault) {
    Verifier verifier = {.module = module, .fault = fault};
    Mark *marks = g_new0(Mark, module->globals.count);
    bool sound = true;
    for (uint32_t i = 0; i < module->globals.count && sound; i++)
        sound = verify_global(&verifier, module->globals.items[i], marks);
    g_free(marks);
    return sound;
}
