#include "checker/optimiser/llvm/inquiry.h"

#include "checker/jobs/process.h"
#include "checker/optimiser/driver.h"
#include "checker/optimiser/llvm/stages.h"
#include "checker/optimiser/selection.h"

#include <string.h>

// It has a unit for passes of every level to run on.
static const char SAMPLE[] = "define void @f(i1 %c) {\n"
                             "  br label %loop\n"
                             "loop:\n"
                             "  br i1 %c, label %loop, label %exit\n"
                             "exit:\n"
                             "  ret void\n"
                             "}\n";

static ProcessResult ask(const Optimiser *optimiser, const char *pipeline, const char *flag) {
    g_autoptr(GBytes) input = g_bytes_new_static(SAMPLE, strlen(SAMPLE));
    g_auto(GStrv) argv = optimiser_arguments(optimiser, pipeline, (const char *[]){flag, NULL});
    return process_run(argv, input, optimiser->options->limits);
}

static char *output_of(const ProcessResult *result) {
    return g_strstrip(text_of_bytes(result->output));
}

// For a release that cannot print pipelines. Parameters are lost, and so are passes whose class
// has an unknown name.
static char *expand_by_stages(const Optimiser *optimiser, const char *pass) {
    g_auto(ProcessResult) catalogue = ask(optimiser, NULL, "-print-passes");
    g_auto(ProcessResult) run = ask(optimiser, pass, "-opt-bisect-limit=0");
    g_autofree char *text = output_of(&catalogue);
    g_auto(GStrv) names = g_strsplit(text, "\n", -1);
    g_autoptr(GArray) stages = stages_parse(run.errors);
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < stages->len; i++) {
        const char *class = g_array_index(stages, Stage, i).name;
        char **name = names;
        while (*name && !stage_name_matches(class, g_strstrip(*name)))
            name++;
        if (!*name || strstr(class, "Analysis"))
            continue;
        bool needs_memory_ssa = strcmp(*name, "licm") == 0;
        g_string_append_printf(out, needs_memory_ssa ? "%sfunction(loop-mssa(%.*s))" : "%s%.*s",
                               out->len ? "," : "", (int)strcspn(*name, "<"), *name);
    }
    return g_string_free(out, FALSE);
}

static char *expand_pass(const Optimiser *optimiser, const char *pass) {
    g_auto(ProcessResult) printed = ask(optimiser, pass, "-print-pipeline-passes");
    if (g_bytes_get_size(printed.output) == 0)
        return expand_by_stages(optimiser, pass);
    g_autofree char *text = output_of(&printed);
    g_auto(GStrv) passes = selection_passes(text);
    for (char **each = passes; *each; each++)
        if (g_regex_match_simple("^(verify|print|PrintModulePass)$", *each, G_REGEX_RAW, 0))
            **each = '\0';
    return selection_replace(text, (const char *const *)passes);
}

char *inquiry_expand(const Optimiser *optimiser, const char *pipeline) {
    g_auto(GStrv) passes = selection_passes(pipeline);
    for (char **pass = passes; *pass; pass++) {
        if (!g_regex_match_simple("^(default|(thin)?lto(-pre-link)?)<", *pass, G_REGEX_RAW, 0))
            continue;
        char *expanded = expand_pass(optimiser, *pass);
        g_free(*pass);
        *pass = expanded;
    }
    return selection_replace(pipeline, (const char *const *)passes);
}

char *inquiry_nest(const Optimiser *optimiser, const char *pipeline) {
    if (optimiser->driver != &LLVM_DRIVER || !strchr(pipeline, ','))
        return g_strdup(pipeline);
    g_auto(ProcessResult) result = ask(optimiser, pipeline, "-opt-bisect-limit=0");
    return ending_is_exit(result.ending, 1) ? g_strdup_printf("module(%s)", pipeline)
                                            : g_strdup(pipeline);
}

bool inquiry_announces(const Optimiser *optimiser, const char *pipeline, const char *name) {
    // A release may have another name for a pass in each kind of announcement.
    static const char *const FLAGS[] = {FLAG_ANNOUNCE_OPTIONAL, FLAG_ANNOUNCE_ALL};
    for (size_t i = 0; i < G_N_ELEMENTS(FLAGS); i++) {
        g_auto(ProcessResult) result = ask(optimiser, pipeline, FLAGS[i]);
        g_autoptr(GArray) stages = stages_parse(result.errors);
        if (stages->len > 0 &&
            strcmp(g_array_index(stages, Stage, stages->len - 1).name, name) == 0)
            return true;
    }
    return false;
}
