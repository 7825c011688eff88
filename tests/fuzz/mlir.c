// MLIR's generic form, and its translation into the core IR.
#include "ir/mlir/reader.h"
#include "semantics/mlir/translate.h"
#include "tests/fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = size ? (const char *)data : "";
    Diagnostic fault = {0};
    mlir_form_of(text, size);
    Module *module = mlir_translate("input", text, size, size % 4 ? 64 : 16, &fault);
    exercise_translation(module, &fault);
    return 0;
}
