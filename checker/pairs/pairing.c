#include "checker/pairs/pairing.h"

#include "ir/llvm/reader.h"

#include <string.h>

// Null unless `global` is a function with a body.
static const Function *definition(const Global *global) {
    bool defined = global && global->kind == GLOBAL_FUNCTION && global->function->blocks.count > 0;
    return defined ? global->function : NULL;
}

static void add_pair(GArray *pairs, const Function *source, const Function *target) {
    Pair pair = {source, target};
    g_array_append_val(pairs, pair);
}

GArray *pair_across(const Module *source, const Module *target) {
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    for (uint32_t i = 0; i < source->globals.count; i++) {
        const Global *global = source->globals.items[i];
        if (definition(global))
            add_pair(pairs, global->function,
                     definition(module_find_global(target, global->address.name)));
    }
    for (uint32_t i = 0; i < target->globals.count; i++) {
        const Global *global = target->globals.items[i];
        if (definition(global) && !definition(module_find_global(source, global->address.name)))
            add_pair(pairs, NULL, global->function);
    }
    return pairs;
}

static const Function *target_by_name(const Function *source, const char *source_prefix,
                                      const char *target_prefix) {
    const char *name = source->global.address.name;
    if (!g_str_has_prefix(name, source_prefix))
        return NULL;
    g_autofree char *wanted = g_strconcat(target_prefix, name + strlen(source_prefix), NULL);
    return definition(module_find_global(source->module, wanted));
}

static int compare_positions(const void *left, const void *right) {
    uint32_t a = ((const Pair *)left)->source->global.position.line;
    uint32_t b = ((const Pair *)right)->source->global.position.line;
    return (a > b) - (a < b);
}

static void take_pair(GArray *pairs, GHashTable *taken, Pair pair) {
    g_array_append_val(pairs, pair);
    g_hash_table_add(taken, (void *)pair.source);
    if (pair.target)
        g_hash_table_add(taken, (void *)pair.target);
}

GArray *pair_within(const Module *module) {
    return pair_by_prefix(module, "src", "tgt");
}

GArray *pair_by_prefix(const Module *module, const char *source_prefix, const char *target_prefix) {
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    uint32_t arrow_count;
    const ArrowPair *arrows = llvm_arrow_pairs(module, &arrow_count);
    for (uint32_t i = 0; i < arrow_count; i++)
        take_pair(pairs, taken, (Pair){arrows[i].source, arrows[i].target});
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Function *source = definition(module->globals.items[i]);
        const Function *target =
            source ? target_by_name(source, source_prefix, target_prefix) : NULL;
        if (target && !g_hash_table_contains(taken, source) &&
            !g_hash_table_contains(taken, target))
            take_pair(pairs, taken, (Pair){source, target});
    }
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Function *function = definition(module->globals.items[i]);
        if (function && !g_hash_table_contains(taken, function))
            take_pair(pairs, taken, (Pair){function, NULL});
    }
    g_array_sort(pairs, compare_positions);
    return pairs;
}
