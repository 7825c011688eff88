#include "checker/pairs/pairing.h"
#include "ir/compare.h"
#include "ir/llvm/printer.h"
#include "ir/llvm/reader.h"
#include "ir/verify.h"
#include "tests/fuzz/harness.h"

static bool is_well_formed(const Module *module, Diagnostic *fault) {
    if (!verify_globals(module, fault))
        return false;
    bool all = true;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Function *function = module->globals.items[i]->function;
        if (function && function->blocks.count > 0)
            all &= verify_function(function, fault);
    }
    return all;
}

void exercise_module(GBytes *text) {
    size_t size;
    const char *bytes = g_bytes_get_data(text, &size);
    Diagnostic fault = {0};
    Module *module = llvm_read("input", size ? bytes : "", size, &fault);
    g_assert(module || fault.rendered);
    if (module && is_well_formed(module, &fault)) {
        g_autoptr(GString) printed = g_string_new(NULL);
        llvm_print_module(printed, module);
        g_autoptr(GArray) pairs = pair_within(module);
        for (guint i = 0; i < pairs->len; i++) {
            Pair pair = g_array_index(pairs, Pair, i);
            if (pair.source && pair.target)
                compare_functions_unchanged(pair.source, pair.target);
        }
    }
    diagnostic_clear(&fault);
    g_clear_pointer(&module, module_free);
}
