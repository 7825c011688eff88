#include "checker/reading.h"

#include "ir/llvm/reader.h"
#include "ir/mlir/reader.h"
#include "ir/spirv/form.h"
#include "semantics/mlir/translate.h"
#include "semantics/spirv/translate.h"

static const char *bytes_of(GBytes *text, size_t *size) {
    const char *bytes = g_bytes_get_data(text, size);
    return *size ? bytes : "";
}

Language language_of(GBytes *text) {
    size_t size;
    const char *bytes = bytes_of(text, &size);
    return spirv_form_of(bytes, size) != SPIRV_FORM_NONE ? LANGUAGE_SPIRV
           : mlir_form_of(bytes, size) != MLIR_FORM_NONE ? LANGUAGE_MLIR
                                                         : LANGUAGE_LLVM;
}

Module *reading_module(const char *path, GBytes *text, Diagnostic *error) {
    size_t size;
    const char *bytes = bytes_of(text, &size);
    Language language = language_of(text);
    return (language == LANGUAGE_SPIRV  ? spirv_translate
            : language == LANGUAGE_MLIR ? mlir_translate
                                        : llvm_read)(path, bytes, size, error);
}
