#include "checker/optimiser/optimiser.h"

#include "checker/jobs/worker.h"
#include "checker/optimiser/driver.h"
#include "checker/optimiser/foreign.h"
#include "checker/optimiser/messages.h"
#include "checker/optimiser/tool.h"

#include <string.h>

// The path, the release, and an error or nothing.
#define PROBE_REPLY "(^ayu^ay)"
#define PROBE_REPLY_TYPE "(ayuay)"

void optimiser_add_plugins(GStrvBuilder *words, const Optimiser *optimiser, const char *flag) {
    for (char **plugin = optimiser->options->plugins; plugin && *plugin; plugin++) {
        // The loader would look for a bare name among the system's libraries.
        g_autofree char *word = g_strconcat(flag, strchr(*plugin, '/') ? "" : "./", *plugin, NULL);
        g_strv_builder_add(words, word);
    }
}

char **optimiser_arguments(const Optimiser *optimiser, const char *passes,
                           const char *const *extra_flags) {
    const OptimiserOptions *options = optimiser->options;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, optimiser->path);
    optimiser->driver->add_passes(builder, optimiser, passes);
    // Without passes, the only flags that have an effect are those that change how IR is read.
    if (options->flags)
        g_strv_builder_addv(builder, (const char **)options->flags);
    if (extra_flags)
        g_strv_builder_addv(builder, (const char **)extra_flags);
    g_strv_builder_addv(builder, (const char **)optimiser->driver->streams);
    return g_strv_builder_end(builder);
}

ProcessResult optimiser_run_on_nothing(const Optimiser *optimiser, const char *passes,
                                       const char *const *extra_flags) {
    g_autoptr(GBytes) input = optimiser->driver->empty_module();
    g_auto(GStrv) argv = optimiser_arguments(optimiser, passes, extra_flags);
    return process_run(argv, input, optimiser->options->limits);
}

// Each of these returns an error, or null.

static char *try_plugin(Optimiser optimiser, char *plugin) {
    if (!optimiser.driver->idle_pass)
        return g_strdup_printf("--plugin: %s loads no plugins", optimiser.driver->program);
    OptimiserOptions alone = {.plugins = (char *[]){plugin, NULL},
                              .limits = optimiser.options->limits};
    optimiser.options = &alone;
    g_auto(ProcessResult) result =
        optimiser_run_on_nothing(&optimiser, optimiser.driver->idle_pass, NULL);
    if (ending_is_exit(result.ending, 0) && !messages_ignore_plugin(result.errors))
        return NULL;
    g_autofree char *cause = messages_cause(&result);
    return g_strdup_printf("%s cannot load the plugin %s: %s", optimiser.path, plugin, cause);
}

// What fails on an empty module is the call's fault. A crash is left to show on the real input.
char *optimiser_refusal(const Optimiser *optimiser) {
    g_auto(ProcessResult) result =
        optimiser_run_on_nothing(optimiser, optimiser->options->passes, NULL);
    if (result.ending.kind == ENDING_NOT_STARTED)
        return ending_describe(result.ending, optimiser->path);
    if (ending_is_exit(result.ending, 1) || messages_ignore_plugin(result.errors)) {
        g_autofree char *cause = messages_cause(&result);
        return g_strdup_printf("%s refuses the pipeline or its flags: %s", optimiser->path, cause);
    }
    if (ending_is_exit(result.ending, 0) && g_bytes_get_size(result.output) == 0)
        return g_strdup_printf("%s prints no IR with these flags", optimiser->path);
    // The flags go to the run that prints the source too, which must run no pass.
    char **flags = optimiser->options->flags;
    g_autofree char *hidden = flags && *flags ? optimiser->driver->expand(optimiser, NULL) : NULL;
    return hidden && *hidden ? g_strdup("name passes with --passes, not after --") : NULL;
}

static char *locate(Optimiser *optimiser) {
    const OptimiserOptions *options = optimiser->options;
    const char *name = optimiser->driver->program;
    if (!options->program) {
        optimiser->path = tool_find_newest(name, options->limits, &optimiser->release);
        return optimiser->path
                   ? NULL
                   : g_strdup_printf("there is no %s on PATH; name one with --opt", name);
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
    unsigned oldest = optimiser->driver->oldest_release;
    if (optimiser->release > 0 && optimiser->release < oldest)
        return g_strdup_printf("%s is from LLVM %u, and %u is the oldest that works",
                               optimiser->path, optimiser->release, oldest);
    for (char **plugin = optimiser->options->plugins; plugin && *plugin && !error; plugin++)
        error = try_plugin(*optimiser, *plugin);
    return error || optimiser->options->run_lines ? error : optimiser_refusal(optimiser);
}

static GBytes *probe(const void *unlocated) {
    Optimiser optimiser = *(const Optimiser *)unlocated;
    char *error = examine(&optimiser);
    return g_variant_get_data_as_bytes(g_variant_new(
        PROBE_REPLY, optimiser.path ? optimiser.path : "", optimiser.release, error ? error : ""));
}

bool optimiser_open(Optimiser *optimiser, const Driver *driver, const OptimiserOptions *options,
                    char **error) {
    *optimiser = (Optimiser){options, .driver = driver};
    *error = options->command ? foreign_objection(options->command) : NULL;
    if (options->command && !*error)
        *error = scratch_open(&optimiser->scratch);
    if (*error || (options->command && !options->program))
        return !*error;
    WorkerResult result = worker_run(probe, optimiser, (Limits){0});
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
