#include "checker/optimiser/mlir/pipeline.h"

#include "checker/optimiser/flags.h"
#include "checker/optimiser/selection.h"

#include <string.h>

// Options are in braces, where spaces part them.
static char *without_spaces(const char *pipeline) {
    GString *out = g_string_new(NULL);
    for (int depth = 0; *pipeline; pipeline++) {
        depth += (*pipeline == '{') - (*pipeline == '}');
        if (depth > 0 || !g_ascii_isspace(*pipeline))
            g_string_append_c(out, *pipeline);
    }
    return g_string_free(out, FALSE);
}

static char *plain_pipeline(const char *passes) {
    g_autofree char *pipeline = flags_as_pipeline(passes, "{", "}");
    g_auto(GStrv) text = g_regex_split_simple("^(?:pass-pipeline|p)\\{(.*)\\}$", pipeline,
                                              G_REGEX_RAW | G_REGEX_DOTALL, 0);
    return without_spaces(g_strv_length(text) > 1 ? text[1] : pipeline);
}

// As flags, passes are nested by mlir-opt itself.
static void add_flags(GStrvBuilder *words, char **passes) {
    for (char **pass = passes; *pass; pass++) {
        char *options = g_str_has_suffix(*pass, "}") ? strchr(*pass, '{') : NULL;
        if (options) {
            *options = '=';
            options[strlen(options) - 1] = '\0';
        }
        g_autofree char *flag = g_strconcat("--", *pass + strspn(*pass, "-"), NULL);
        g_strv_builder_add(words, flag);
    }
}

void mlir_add_passes(GStrvBuilder *words, const Optimiser *optimiser, const char *passes) {
    optimiser_add_plugins(words, optimiser, "--load-pass-plugin=");
    if (!passes)
        return;
    g_autofree char *pipeline = plain_pipeline(passes);
    g_auto(GStrv) each = selection_passes(pipeline);
    g_autofree char *flat = g_strjoinv(",", each);
    // A plugin's passes get no flags.
    if (g_str_equal(flat, pipeline) && !optimiser->options->plugins) {
        add_flags(words, each);
        return;
    }
    bool is_anchored =
        g_str_has_prefix(pipeline, "builtin.module(") || g_str_has_prefix(pipeline, "any(");
    g_autofree char *flag = g_strdup_printf(
        is_anchored ? "--pass-pipeline=%s" : "--pass-pipeline=builtin.module(%s)", pipeline);
    g_strv_builder_add(words, flag);
}

static unsigned count_passes(const char *pipeline) {
    g_auto(GStrv) passes = selection_passes(pipeline);
    return g_strv_length(passes);
}

// What mlir-opt prints has every option, so the user's own spelling is kept where it will do.
char *mlir_expand(const Optimiser *optimiser, const char *pipeline) {
    g_auto(ProcessResult) result = optimiser_run_on_nothing(
        optimiser, pipeline, (const char *[]){"--dump-pass-pipeline", NULL});
    g_auto(GStrv) dump = g_regex_split_simple("passes:\\n(.*?\\))\\n\\n", result.errors,
                                              G_REGEX_RAW | G_REGEX_DOTALL, 0);
    g_autofree char *own = plain_pipeline(pipeline ? pipeline : "");
    g_autofree char *full = without_spaces(g_strv_length(dump) > 1 ? dump[1] : "");
    return g_strdup(count_passes(full) > count_passes(own) ? full : own);
}
