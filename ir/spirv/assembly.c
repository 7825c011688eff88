#include "ir/spirv/assembly.h"

#include "ir/spirv/reader.h"

static const SpirvFile *read_into(Module *home, GBytes *module, Diagnostic *fault) {
    return spirv_read(home, g_bytes_get_data(module, NULL), g_bytes_get_size(module), fault);
}

GBytes *spirv_assemble(const char *path, GBytes *text, char **error) {
    Module *home = module_new(path);
    Diagnostic fault = {0};
    const SpirvFile *file = read_into(home, text, &fault);
    GBytes *binary = file ? g_bytes_new(file->words, file->count * sizeof *file->words) : NULL;
    *error = g_strdup(fault.rendered);
    diagnostic_clear(&fault);
    module_free(home);
    return binary;
}

GBytes *spirv_disassemble(GBytes *binary) {
    Module *home = module_new("-");
    Diagnostic fault = {0};
    read_into(home, binary, &fault);
    GBytes *text = home->size ? g_bytes_new(home->text, home->size) : NULL;
    diagnostic_clear(&fault);
    module_free(home);
    return text;
}
