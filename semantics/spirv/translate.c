#include "semantics/spirv/translate.h"

#include "ir/spirv/reader.h"
#include "semantics/spirv/entries.h"
#include "semantics/spirv/pointers.h"

static void name_fields(Shader *shader, Module *module) {
    for (uint32_t i = 0; i < shader->outlets.count; i++) {
        const Outlet *outlet = &shader->outlets.items[i];
        ((Global *)module_find_global(module, outlet->name))->fields =
            fields_of_outlet(module->arena, outlet);
    }
}

Module *spirv_translate(const char *path, const char *bytes, size_t size, Diagnostic *error) {
    Module *home = module_new(path), *module = NULL;
    const SpirvFile *file = spirv_read(home, bytes, size, error);
    Writer writer = writer_new(home, error);
    g_autoptr(GHashTable) declared = g_hash_table_new(g_str_hash, g_str_equal);
    Shader shader = {&writer, home->arena, file, .declared = declared};
    if (file && entries_translate(&shader))
        module = writer_assemble(&writer, LANGUAGE_SPIRV);
    if (module)
        name_fields(&shader, module);
    module_free(home);
    return module;
}
