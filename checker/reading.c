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
    return reading_module_under(&(SemanticsOptions){0}, path, text, error);
}

Module *reading_module_under(const SemanticsOptions *options, const char *path, GBytes *text,
                             Diagnostic *error) {
    size_t size;
    const char *bytes = bytes_of(text, &size);
    Language language = language_of(text);
    if (language != LANGUAGE_MLIR)
        return (language == LANGUAGE_SPIRV ? spirv_translate : llvm_read)(path, bytes, size, error);
    return mlir_translate(path, bytes, size,
                          options->index_bits ? options->index_bits : DEFAULT_INDEX_BITS, error);
}
