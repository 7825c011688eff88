#include "checker/steps/recording.h"

#include "checker/optimiser/messages.h"

#include <signal.h>
#include <string.h>

char *recording_path(int file) {
    return g_strdup_printf("/proc/self/fd/%d", file);
}

// Beside the program in a build folder, or where it is installed. Null for none.
static char *find_plugin(const Recording *recording) {
    static const char *const FOLDERS[] = {".", "../lib/assay"};
    if (recording->driver != &LLVM_DRIVER)
        return NULL;
    if (recording->plugin)
        return strcmp(recording->plugin, NO_STEP_PLUGIN)
                   ? g_canonicalize_filename(recording->plugin, NULL)
                   : NULL;
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *home = program ? g_path_get_dirname(program) : NULL;
    for (size_t i = 0; home && i < G_N_ELEMENTS(FOLDERS); i++) {
        g_autofree char *path =
            g_strdup_printf("%s/%s/assay-steps-%u.so", home, FOLDERS[i], recording->release);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return NULL;
}

static char **arguments(const Recording *recording) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *plugin = find_plugin(recording);
    g_autofree char *loading =
        g_strconcat(recording->is_clang ? "-fpass-plugin=" : "-load-pass-plugin=", plugin, NULL);
    g_strv_builder_add(builder, recording->argv[0]);
    if (plugin)
        g_strv_builder_add(builder, loading);
    for (const char *const *flag = recording->driver->dumping; !plugin && *flag; flag++) {
        if (recording->is_clang)
            g_strv_builder_add(builder, "-mllvm");
        g_strv_builder_add(builder, *flag);
    }
    g_strv_builder_addv(builder, (const char **)recording->argv + 1);
    return g_strv_builder_end(builder);
}

static bool ran_past_limit(Ending ending) {
    return ending.kind == ENDING_OUT_OF_TIME || ending.kind == ENDING_OUT_OF_MEMORY ||
           (ending.kind == ENDING_SIGNAL && ending.code == SIGXFSZ);
}

StepIndex recording_make(const Recording *recording, ProcessResult *result) {
    // With this set, the plugin would write elsewhere.
    g_unsetenv("ASSAY_STEPS");
    g_auto(GStrv) argv = arguments(recording);
    *result = process_run_in(argv, recording->input, recording->limits, recording->setting);
    g_autofree char *path = recording_path(recording->setting.errors);
    StepIndex index = step_index_make((char *[]){path, NULL}, ran_past_limit(result->ending));
    g_free(result->errors);
    result->errors = g_strdup(index.messages);
    return index;
}

char *recording_failure(const Recording *recording, const ProcessResult *result) {
    g_autofree char *plugin = find_plugin(recording);
    bool is_limit = ran_past_limit(result->ending);
    g_autofree char *cause =
        is_limit ? ending_describe(result->ending, "it") : messages_cause(result);
    const char *advice =
        is_limit && (plugin || recording->driver != &LLVM_DRIVER)
            ? "; raise --opt-timeout or --opt-memory"
        : is_limit ? "; LLVM's own dumps suit only small files, so build the step plugin"
        : plugin   ? "; if the step plugin is at fault, try --step-plugin " NO_STEP_PLUGIN
                   : "";
    return g_strdup_printf("%s failed while its steps were recorded: %s%s", recording->argv[0],
                           cause, advice);
}
