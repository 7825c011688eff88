#include "checker/optimiser/optimiser.h"

#include "checker/jobs/process.h"
#include "checker/jobs/worker.h"
#include "checker/optimiser/foreign.h"
#include "checker/optimiser/messages.h"
#include "checker/optimiser/pipeline.h"
#include "checker/optimiser/tool.h"

#include <string.h>

enum {
    OLDEST_RELEASE = 13,
    FIRST_RELEASE_WITH_PLUGIN_FLAGS = 15
};

// The path, the release, and an error or nothing.
#define PROBE_REPLY "(^ayu^ay)"
#define PROBE_REPLY_TYPE "(ayuay)"

static void add_joined(GStrvBuilder *builder, const char *flag, const char *value) {
    g_autofree char *argument = g_strconcat(flag, value, NULL);
    g_strv_builder_add(builder, argument);
}

char **optimiser_arguments(const Optimiser *optimiser, const char *passes,
                           const char *const *extra_flags) {
    const OptimiserOptions *options = optimiser->options;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, optimiser->path);
    for (char **plugin = options->plugins; plugin && *plugin; plugin++) {
        // The loader would look for a bare name among the system's libraries.
        g_autofree char *path = g_strconcat(strchr(*plugin, '/') ? "" : "./", *plugin, NULL);
        if (optimiser->release > 0 && optimiser->release < FIRST_RELEASE_WITH_PLUGIN_FLAGS)
            add_joined(builder, "-load=", path);
        add_joined(builder, "-load-pass-plugin=", path);
    }
    if (passes) {
        g_autofree char *pipeline = pipeline_for_release(passes, optimiser->release);
        add_joined(builder, "-passes=", pipeline);
    }
    // Without passes, the only flags that have an effect are those that change how IR is read.
    if (options->flags)
        g_strv_builder_addv(builder, (const char **)options->flags);
    if (extra_flags)
        g_strv_builder_addv(builder, (const char **)extra_flags);
    g_strv_builder_add_many(builder, "-S", "-o", "-", "-", NULL);
    return g_strv_builder_end(builder);
}

static ProcessResult run_on_empty_module(const Optimiser *optimiser, const char *passes) {
    static const char EMPTY[] = "; an empty module\n";
    g_autoptr(GBytes) input = g_bytes_new_static(EMPTY, strlen(EMPTY));
    g_auto(GStrv) argv = optimiser_arguments(optimiser, passes, NULL);
    return process_run(argv, input, optimiser->options->limits);
}

// Each of these returns an error, or null.

static char *try_plugin(Optimiser optimiser, char *plugin) {
    OptimiserOptions alone = {.plugins = (char *[]){plugin, NULL},
                              .limits = optimiser.options->limits};
    optimiser.options = &alone;
    g_auto(ProcessResult) result = run_on_empty_module(&optimiser, "verify");
    if (ending_is_exit(result.ending, 0) && !messages_ignore_plugin(result.errors))
        return NULL;
    g_autofree char *cause = messages_cause(&result);
    return g_strdup_printf("%s cannot load the plugin %s: %s", optimiser.path, plugin, cause);
}

// What fails on an empty module is the call's fault. A crash is left to show on the real input.
char *optimiser_refusal(const Optimiser *optimiser) {
    g_auto(ProcessResult) result = run_on_empty_module(optimiser, optimiser->options->passes);
    if (result.ending.kind == ENDING_NOT_STARTED)
        return ending_describe(result.ending, optimiser->path);
    if (ending_is_exit(result.ending, 1) || messages_ignore_plugin(result.errors)) {
        g_autofree char *cause = messages_cause(&result);
        return g_strdup_printf("%s refuses the pipeline or its flags: %s", optimiser->path, cause);
    }
    if (ending_is_exit(result.ending, 0) && g_bytes_get_size(result.output) == 0)
        return g_strdup_printf("%s prints no IR with these flags", optimiser->path);
    return NULL;
}

static char *locate(Optimiser *optimiser) {
    const OptimiserOptions *options = optimiser->options;
    if (!options->program) {
        optimiser->path = tool_find_newest("opt", options->limits, &optimiser->release);
        return optimiser->path ? NULL : g_strdup("there is no opt on PATH; name one with --opt");
    }
    optimiser->path = g_find_program_in_path(options->program);
    if (!optimiser->path)
        return g_strdup_printf("--opt: there is no program '%s'", options->program);
    optimiser->release = tool_release(optimiser->path, options->limits);
    return NULL;
}

static char *examine(Optimiser *optimiser) {
    char *error = locate(optimiser);
    if (error || !(optimiser->options->passes || optimiser->options->run_lines))
        return error;
    if (optimiser->release > 0 && optimiser->release < OLDEST_RELEASE)
        return g_strdup_printf("%s is from LLVM %u, and %d is the oldest that works",
                               optimiser->path, optimiser->release, OLDEST_RELEASE);
    for (char **plugin = optimiser->options->plugins; plugin && *plugin && !error; plugin++)
        error = try_plugin(*optimiser, *plugin);
    return error || optimiser->options->run_lines ? error : optimiser_refusal(optimiser);
}

static GBytes *probe(const void *options) {
    Optimiser optimiser = {.options = options};
    char *error = examine(&optimiser);
    return g_variant_get_data_as_bytes(g_variant_new(
        PROBE_REPLY, optimiser.path ? optimiser.path : "", optimiser.release, error ? error : ""));
}

bool optimiser_open(Optimiser *optimiser, const OptimiserOptions *options, char **error) {
    *optimiser = (Optimiser){.options = options};
    *error = options->command ? foreign_objection(options->command) : NULL;
    if (options->command && !*error)
        *error = scratch_open(&optimiser->scratch);
    if (*error || (options->command && !options->program))
        return !*error;
    WorkerResult result = worker_run(probe, options, (Limits){0});
    g_autoptr(GBytes) bytes = result.reply;
    if (!bytes) {
        *error = ending_describe(result.ending, "the search for the optimiser");
        return false;
    }
    g_autoptr(GVariant) reply =
        g_variant_new_from_bytes(G_VARIANT_TYPE(PROBE_REPLY_TYPE), bytes, TRUE);
    g_variant_get(reply, PROBE_REPLY, &optimiser->path, &optimiser->release, error);
    if (**error == '\0')
        g_clear_pointer(error, g_free);
    return !*error;
}

void optimiser_clear(Optimiser *optimiser) {
    g_clear_pointer(&optimiser->path, g_free);
    scratch_close(&optimiser->scratch);
}
