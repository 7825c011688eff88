#include "tests/ir/support.h"

#include "ir/verify.h"

#include <string.h>

Module *read_module(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Diagnostic error = {0};
    Module *module = llvm_read("test.ll", text, strlen(text), &error);
    if (!module)
        fail_msg("%s", error.rendered);
    assert_null(error.message);
    return module;
}

char *read_sample(const char *name) {
    g_autofree char *path = g_build_filename("samples", name, NULL);
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

char *print_module(const Module *module) {
    GString *out = g_string_new(NULL);
    llvm_print_module(out, module);
    return g_string_free(out, FALSE);
}

bool verify_module(const Module *module, Diagnostic *fault) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Function *function = module->globals.items[i]->function;
        if (function && function->blocks.count && !verify_function(function, fault))
            return false;
    }
    return verify_globals(module, fault);
}

void assert_well_formed(const Module *module) {
    Diagnostic fault = {0};
    if (!verify_module(module, &fault))
        fail_msg("%s", fault.rendered);
}

const Function *function_named(const Module *module, const char *name) {
    const Global *global = module_find_global(module, name);
    assert_non_null(global);
    assert_non_null(global->function);
    return global->function;
}

const Instruction *instruction_at(const Function *function, uint32_t index) {
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        const Block *block = function->blocks.items[i];
        if (index < block->instructions.count)
            return block->instructions.items[index];
        index -= block->instructions.count;
    }
    fail_msg("the function has too few instructions");
    return NULL;
}

void assert_contains(const char *text, const char *part) {
    if (!text || !strstr(text, part))
        fail_msg("expected \"%s\" in:\n%s", part, text ? text : "nothing");
}
