#include "checker/reading.h"

#include "ir/llvm/reader.h"
#include "ir/mlir/reader.h"
#include "semantics/mlir/translate.h"

Module *reading_module(const char *path, GBytes *text, Diagnostic *error) {
    size_t size;
    const char *bytes = g_bytes_get_data(text, &size);
    bytes = size ? bytes : "";
    return (mlir_form_of(bytes, size) == MLIR_FORM_NONE ? llvm_read : mlir_translate)(path, bytes,
                                                                                      size, error);
}
