#include "checker/optimiser/spirv/pipeline.h"

#include "checker/optimiser/flags.h"

#include <string.h>

// Without their dashes.
static char **names_of(const char *passes) {
    g_autofree char *pipeline = flags_as_pipeline(passes, "=", "");
    return g_regex_split_simple("\\s*,\\s*-*", pipeline, G_REGEX_RAW, 0);
}

void spirv_add_passes(GStrvBuilder *words, const Optimiser *optimiser G_GNUC_UNUSED,
                      const char *passes) {
    g_auto(GStrv) names = names_of(passes ? passes : "");
    for (char **name = names; *name; name++) {
        g_autofree char *flag = g_strconcat(**name == 'O' ? "-" : "--", *name, NULL);
        if (**name)
            g_strv_builder_add(words, flag);
    }
}

static char *announced_passes(const Optimiser *optimiser, const char *pipeline) {
    static const char MARK[] = "; IR before pass ";
    g_auto(ProcessResult) result =
        optimiser_run_on_nothing(optimiser, pipeline, (const char *[]){"--print-all", NULL});
    GString *out = g_string_new(NULL);
    for (const char *at = result.errors; (at = strstr(at, MARK));) {
        at += strlen(MARK);
        g_string_append_printf(out, "%s%.*s", out->len ? "," : "", (int)strcspn(at, "\n"), at);
    }
    return g_string_free(out, FALSE);
}

// Other passes may announce a name that is no flag, or leave out their values.
char *spirv_expand(const Optimiser *optimiser, const char *pipeline) {
    if (!pipeline)
        return announced_passes(optimiser, NULL);
    g_auto(GStrv) names = names_of(pipeline);
    for (char **name = names; *name; name++) {
        if (!g_str_equal(*name, "O") && !g_str_equal(*name, "Os"))
            continue;
        g_autofree char *level = *name;
        *name = announced_passes(optimiser, level);
    }
    return g_strjoinv(",", names);
}
