#include "tests/spirv/support.h"

#include "ir/verify.h"
#include "semantics/spirv/translate.h"

#include <glib/gstdio.h>
#include <string.h>

// The script's arguments are a folder of its own and `argument`.
static char *output_of(const char *script, const char *input, const char *argument) {
    g_autofree char *folder = g_dir_make_tmp("assay-spirv-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "in", NULL);
    g_autofree char *whole = g_strconcat(
        "ulimit -v 2000000; ulimit -t 60; cd \"$1\" && trap 'rm -r \"$1\"' EXIT && ", script, NULL);
    assert_true(g_file_set_contents(path, input, -1, NULL));
    char *output = NULL;
    int status = 1;
    g_spawn_sync(NULL, (char *[]){"sh", "-c", whole, "sh", folder, (char *)argument, NULL}, NULL,
                 G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, &status, NULL);
    if (status)
        fail_msg("`%s` failed on %s: %s", script, argument, output);
    return output;
}

char *assembly_of_glsl(const char *path) {
    return output_of("glslangValidator --quiet -w -V --target-env vulkan1.1 --keep-uncalled -o out "
                     "\"$2\" && spirv-dis out",
                     "", path);
}

char *assembly_optimised(const char *assembly, const char *flags) {
    return output_of("spirv-as --target-env vulkan1.1 -o before in && "
                     "spirv-opt $2 -o after before && spirv-dis after",
                     assembly, flags);
}

char *replaced(const char *text, const char *from, const char *to) {
    GString *out = g_string_new(text);
    if (!g_string_replace(out, from, to, 0))
        fail_msg("the text has no `%s`", from);
    return g_string_free(out, false);
}

Module *read_shader(const char *name, const char *assembly) {
    Diagnostic fault = {0};
    Module *module = spirv_translate(name, assembly, strlen(assembly), &fault);
    if (!module || !verify_function(function_named(module, "main"), &fault))
        fail_msg("%s", fault.rendered);
    return module;
}

Outcome check_shaders(Arena *arena, const char *source, const char *target,
                      const RefineOptions *options) {
    Module *before = read_shader("source", source), *after = read_shader("target", target);
    Outcome whole =
        refine_check(arena, function_named(before, "main"), function_named(after, "main"), options);
    g_autofree char *text = outcome_text(&whole);
    Outcome outcome = {whole.verdict, .reason = whole.reason, .vacuous = whole.vacuous,
                       .detail = arena_printf(arena, "%s", text)};
    for (uint32_t i = 0; i < whole.assumes.count; i++)
        LIST_PUSH(arena, outcome.assumes, arena_printf(arena, "%s", whole.assumes.items[i]));
    module_free(before);
    module_free(after);
    return outcome;
}

int run_on_files(const char *folder, CMUnitTestFunction test) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_autofree struct CMUnitTest *tests = g_new0(struct CMUnitTest, paths->len);
    for (unsigned i = 0; i < paths->len; i++)
        tests[i] = (struct CMUnitTest){strrchr(paths->pdata[i], '/') + 1, test,
                                       .initial_state = paths->pdata[i]};
    return !paths->len || _cmocka_run_group_tests(folder, tests, paths->len, NULL, NULL);
}
