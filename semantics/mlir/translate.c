#include "semantics/mlir/translate.h"

#include "ir/llvm/plain.h"
#include "ir/mlir/reader.h"
#include "semantics/mlir/functions.h"

Module *mlir_translate(const char *path, const char *text, size_t size, Diagnostic *error) {
    g_autoptr(GBytes) given = g_bytes_new_static(text, size), plain = llvm_plain_text(given);
    Module *home = module_new(path), *module = NULL;
    const char *bytes = g_bytes_get_data(plain, &home->size);
    home->text = arena_strndup(home->arena, home->size ? bytes : "", home->size);
    const MlirFile *file = mlir_read(home, error);
    Writer writer = writer_new(home, error);
    if (file && functions_translate(&writer, file))
        module = writer_assemble(&writer, LANGUAGE_MLIR);
    module_free(home);
    return module;
}
