// SPIR-V, as assembly or binary, and its translation into the core IR.
#include "ir/spirv/form.h"
#include "semantics/spirv/translate.h"
#include "tests/fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *bytes = size ? (const char *)data : "";
    Diagnostic fault = {0};
    if (spirv_form_of(bytes, size) != SPIRV_FORM_NONE)
        exercise_translation(spirv_translate("input", bytes, size, &fault), &fault);
    return 0;
}
