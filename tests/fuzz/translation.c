#include "ir/verify.h"
#include "tests/fuzz/harness.h"

void exercise_translation(Module *module, Diagnostic *fault) {
    g_assert(module || fault->rendered);
    bool is_sound = module && verify_globals(module, fault);
    for (uint32_t i = 0; is_sound && i < module->globals.count; i++) {
        const Function *function = module->globals.items[i]->function;
        if (function && function->blocks.count > 0)
            verify_function(function, fault);
    }
    diagnostic_clear(fault);
    g_clear_pointer(&module, module_free);
}
