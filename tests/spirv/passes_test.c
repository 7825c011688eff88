// Whole shaders through the real spirv-opt.
#include "tests/spirv/support.h"

static void what_spirv_opt_makes_is_proved(void **state) {
    g_autofree char *source = assembly_of_glsl(*state);
    g_autofree char *target = assembly_optimised(source, "-O --strip-debug --compact-ids");
    RefineOptions options = default_options();
    Arena *arena = arena_new();
    Outcome outcome = check_shaders(arena, source, target, &options);
    if (outcome.verdict != VERDICT_PROVED || outcome.vacuous)
        fail_msg("%s", outcome.detail);
    arena_free(arena);
}

int main(void) {
    return run_on_files(SPIRV_TESTS "/shaders", what_spirv_opt_makes_is_proved);
}
