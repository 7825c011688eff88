#include "checker/cli/intrinsics.h"

#include "ir/llvm/reader.h"
#include "ir/verify.h"
#include "semantics/definitions/definitions.h"

static bool is_well_formed(const Module *module, Diagnostic *fault) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Function *function = module->globals.items[i]->function;
        if (function && function->blocks.count && !verify_function(function, fault))
            return false;
    }
    return verify_globals(module, fault);
}

// The module gets the whole path, since saved pairs and replay lines name it from other folders.
char *intrinsics_load(SemanticsOptions *semantics, const char *path) {
    g_autofree char *text = NULL, *whole = g_canonicalize_filename(path, NULL);
    g_autoptr(GError) error = NULL;
    size_t size;
    if (!g_file_get_contents(whole, &text, &size, &error))
        return g_strdup(error->message);
    Diagnostic fault = {0};
    Module *module = llvm_read(whole, text, size, &fault);
    if (!module || !is_well_formed(module, &fault) || !definitions_are_usable(module, &fault)) {
        char *message = g_strdup_printf("%s:%u:%u: %s", path, fault.position.line,
                                        fault.position.column, fault.message);
        g_clear_pointer(&module, module_free);
        diagnostic_clear(&fault);
        return message;
    }
    semantics->definitions =
        g_renew(Module *, semantics->definitions, semantics->definition_count + 1);
    semantics->definitions[semantics->definition_count++] = module;
    return NULL;
}

void intrinsics_clear(SemanticsOptions *semantics) {
    while (semantics->definition_count)
        module_free(semantics->definitions[--semantics->definition_count]);
    g_clear_pointer(&semantics->definitions, g_free);
}
