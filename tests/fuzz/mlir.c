// MLIR's generic form, and its translation into the core IR.
#include "ir/mlir/reader.h"
#include "ir/verify.h"
#include "semantics/mlir/translate.h"
#include "tests/fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = size ? (const char *)data : "";
    Diagnostic fault = {0};
    mlir_form_of(text, size);
    Module *module = mlir_translate("input", text, size, size % 4 ? 64 : 16, &fault);
    g_assert(module || fault.rendered);
    bool is_sound = module && verify_globals(module, &fault);
    for (uint32_t i = 0; is_sound && i < module->globals.count; i++) {
        const Function *function = module->globals.items[i]->function;
        if (function && function->blocks.count > 0)
            verify_function(function, &fault);
    }
    diagnostic_clear(&fault);
    g_clear_pointer(&module, module_free);
    return 0;
}
