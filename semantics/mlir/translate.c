#include "semantics/mlir/translate.h"

#include "ir/llvm/plain.h"
#include "ir/mlir/locations.h"
#include "ir/mlir/reader.h"
#include "semantics/mlir/functions.h"

Module *mlir_translate(const char *path, const char *text, size_t size, unsigned index_bits,
                       Diagnostic *error) {
    g_autoptr(GBytes) given = g_bytes_new_static(text, size), plain = llvm_plain_text(given);
    Module *home = module_new(path), *module = NULL;
    const char *bytes = g_bytes_get_data(plain, &size);
    char *whole = arena_strndup(home->arena, size ? bytes : "", size);
    home->size = mlir_printed_size(whole, size);
    home->text = arena_strndup(home->arena, whole, home->size);
    const MlirFile *file = mlir_read(home, error);
    Writer writer = writer_new(home, error);
    if (file && functions_translate(&writer, file, index_bits))
        module = writer_assemble(&writer, LANGUAGE_MLIR);
    if (module)
        mlir_follow_locations(module, file, whole + home->size);
    module_free(home);
    return module;
}
