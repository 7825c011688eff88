#include "checker/prove/instance.h"

#include "checker/explain/edit.h"
#include "checker/prove/notation.h"
#include "checker/prove/surgery.h"
#include "checker/prove/vectors.h"
#include "ir/llvm/printer.h"
#include "ir/llvm/reader.h"
#include "ir/verify.h"

#include <string.h>

#define PRECONDITION "assay.precondition"

const char *spell_type(Arena *arena, const Type *type) {
    g_autoptr(GString) out = g_string_new(NULL);
    llvm_print_type(out, type);
    return arena_strndup(arena, out->str, out->len);
}

const char *spell_value(Arena *arena, const Value *value) {
    g_autoptr(GString) out = g_string_new(NULL);
    llvm_print_value(out, value);
    return arena_strndup(arena, out->str, out->len);
}

static bool obstruct(Instance *instance, Diagnostic *fault) {
    instance->obstacle = arena_printf(instance->arena, "%s", fault->message);
    instance->line = fault->position.line;
    diagnostic_clear(fault);
    return false;
}

static bool load(Instance *instance, const Fold *fold, const char *text) {
    Diagnostic fault = {0};
    g_clear_pointer(&instance->module, module_free);
    instance->module = llvm_read(fold->path, text, strlen(text), &fault);
    if (!instance->module || !verify_globals(instance->module, &fault))
        return obstruct(instance, &fault);
    g_autoptr(GArray) pairs = pair_within(instance->module);
    Pair pair = {0};
    for (guint i = 0; i < pairs->len; i++) {
        Pair next = g_array_index(pairs, Pair, i);
        if (!verify_function(next.source, &fault))
            return obstruct(instance, &fault);
        if (next.target &&
            next.source->global.position.line == fold->pair.source->global.position.line)
            pair = next;
    }
    if (!pair.target) {
        instance->obstacle = "each function needs lines of its own";
        return false;
    }
    instance->is_target_malformed = !verify_function(pair.target, &fault);
    if (instance->is_target_malformed)
        return obstruct(instance, &fault);
    instance->source = edit_copy(instance->arena, pair.source);
    instance->target = edit_copy(instance->arena, pair.target);
    return true;
}

// It is read with the pair, since types are equal only within one module.
static bool add_precondition(Instance *instance, const Fold *fold, const char *lines) {
    const Function *source = instance->source;
    g_autoptr(GString) text = g_string_new(instance->module->text);
    g_string_append(text, "\ndefine void @" PRECONDITION "(");
    for (uint32_t i = 0; i < source->parameter_count; i++)
        g_string_append_printf(text, "%s%s %s", i ? ", " : "",
                               spell_type(instance->arena, source->parameters[i]->type),
                               spell_value(instance->arena, source->parameters[i]));
    g_string_append_printf(text, ") {\n%s\nret void\n}\n", lines);
    if (!load(instance, fold, text->str))
        return false;
    surgery_graft_preconditions(instance->arena, instance->source,
                                module_find_global(instance->module, PRECONDITION)->function);
    return true;
}

static bool spread(Instance *instance, const Fold *fold, Shape shape) {
    const char *text = vectors_write(instance, fold, shape);
    return text && load(instance, fold, text);
}

Instance instance_new(const Fold *fold, Shape shape, const char *precondition) {
    Instance instance = {.arena = arena_new()};
    Expansion expansion = notation_expand(instance.arena, fold->text, fold->plain, shape.width);
    notation_check_literals(instance.arena, &expansion);
    instance.obstacle = expansion.fault;
    instance.line = expansion.line;
    if (expansion.fault || !load(&instance, fold, expansion.text) ||
        (precondition && !add_precondition(&instance, fold, precondition)) ||
        (shape.lanes > 0 && !spread(&instance, fold, shape)))
        return instance;
    for (uint32_t i = 0; i < fold->pair.source->parameter_count; i++) {
        if (fold->is_constant[i] && i < instance.target->parameter_count) {
            edit_add_noundef(instance.arena, instance.source, i);
            edit_add_noundef(instance.arena, instance.target, i);
        }
    }
    return instance;
}

void instance_clear(Instance *instance) {
    g_clear_pointer(&instance->module, module_free);
    g_clear_pointer(&instance->arena, arena_free);
}
