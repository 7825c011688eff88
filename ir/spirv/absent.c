// Takes the place of this folder in a build without SPIRV-Tools.
#include "ir/spirv/assembly.h"

GBytes *spirv_assemble(const char *path, GBytes *text G_GNUC_UNUSED, char **error) {
    *error = g_strdup_printf("%s is SPIR-V, and assay was built without SPIRV-Tools", path);
    return NULL;
}

GBytes *spirv_disassemble(GBytes *binary G_GNUC_UNUSED) {
    return NULL;
}
