#include "checker/reduce/sides.h"

#include "checker/pairs/pairing.h"
#include "checker/reduce/reduction.h"
#include "ir/llvm/printer.h"

static const Global *global_on_side(const Global *global, const GArray *pairs, bool is_target,
                                    Arena *arena) {
    for (guint i = 0; i < pairs->len; i++) {
        Pair pair = g_array_index(pairs, Pair, i);
        if (!pair.target || !global->function)
            continue;
        if (global->function == (is_target ? pair.source : pair.target))
            return NULL;
        if (global->function == pair.target) {
            Function *renamed = ARENA_NEW(arena, Function);
            *renamed = *pair.target;
            renamed->global.address.name = pair.source->global.address.name;
            renamed->global.function = renamed;
            return &renamed->global;
        }
    }
    return global;
}

static GBytes *print_side(const Module *module, const GArray *pairs, bool is_target) {
    g_autofree const Global **globals = g_new(const Global *, module->globals.count);
    Module side = *module;
    side.arrow_pairs.count = side.globals.count = 0;
    side.globals.items = globals;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global =
            global_on_side(module->globals.items[i], pairs, is_target, module->arena);
        if (global)
            globals[side.globals.count++] = global;
    }
    GString *text = g_string_new(NULL);
    llvm_print_module(text, &side);
    return g_string_free_to_bytes(text);
}

bool sides_split(GBytes *file, GBytes **source, GBytes **target) {
    Module *module = module_of_bytes(file);
    if (!module)
        return false;
    g_autoptr(GArray) pairs = pair_within(module);
    *source = print_side(module, pairs, false);
    *target = print_side(module, pairs, true);
    module_free(module);
    return true;
}
