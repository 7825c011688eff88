// Takes the place of this folder in a build without SPIRV-Tools.
#include "semantics/spirv/translate.h"

Module *spirv_translate(const char *path, const char *bytes G_GNUC_UNUSED,
                        size_t size G_GNUC_UNUSED, Diagnostic *error) {
    Module *home = module_new(path);
    home->text = "";
    diagnostic_set(error, home, (Position){1, 1},
                   "this is SPIR-V, and assay was built without SPIRV-Tools");
    module_free(home);
    return NULL;
}
