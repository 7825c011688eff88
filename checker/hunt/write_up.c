#include "checker/hunt/write_up.h"

#include "checker/hunt/cause.h"
#include "checker/reduce/regression.h"
#include "checker/report/counterexample_text.h"
#include "checker/report/markdown.h"
#include "checker/report/record.h"
#include "checker/version.h"

#include <string.h>

enum {
    MOST_COUNTEREXAMPLE_LINES = 60
};

char *write_up_title(const json_t *finding) {
    Verdict verdict = record_verdict(json_object_get(finding, "record"));
    g_autofree char *operations = cause_describe(json_object_get(finding, "cause"));
    return g_strdup_printf("%s %s %s", record_text(finding, "passes"),
                           verdict == VERDICT_CRASHED   ? "crashes on"
                           : verdict == VERDICT_INVALID ? "makes malformed IR of"
                                                        : "miscompiles",
                           *operations ? operations : "a function");
}

static void append_explanation(GString *out, const json_t *record) {
    g_autoptr(GString) text = g_string_new(record_text(record, "message"));
    g_string_append_c(text, '\n');
    json_auto_t *counterexample = json_copy(json_object_get(record, "counterexample"));
    // Those who read the report need not have assay.
    json_object_del(counterexample, "replay");
    if (counterexample)
        counterexample_text_append(text, (TextStyle){0}, counterexample, MOST_COUNTEREXAMPLE_LINES);
    static const char *const MORE[] = {"detail", "diagnostic", "output"};
    for (size_t i = 0; i < G_N_ELEMENTS(MORE); i++)
        if (record_text(record, MORE[i]))
            g_string_append_printf(text, "%s\n", record_text(record, MORE[i]));
    markdown_append_block(out, "What goes wrong:", "text", text->str);
}

char *write_up(const Hunt *hunt, const json_t *finding, const char *version) {
    g_autofree char *title = write_up_title(finding);
    g_autoptr(GRegex) markup = g_regex_new("[][<>*_`&\\\\]", G_REGEX_RAW, 0, NULL);
    g_autofree char *escaped =
        g_regex_replace(markup, g_strdelimit(title, "\r\n", ' '), -1, 0, "\\\\\\0", 0, NULL);
    GString *out = g_string_new(NULL);
    g_string_printf(out, "# %s\n", escaped);
    g_autofree char *line = regression_command(hunt->optimiser, record_text(finding, "passes"));
    g_autofree char *command =
        g_strdup_printf("%s%s%s%s%s < input.ll", *version ? "# " : "", version,
                        *version ? "\n" : "", line, hunt->optimiser->options->command ? "" : " -S");
    markdown_append_block(out, "With this as `input.ll`:", "llvm", record_text(finding, "source"));
    markdown_append_block(out, "run:", "sh", command);
    markdown_append_block(out, "It prints:", "llvm", record_text(finding, "target"));
    append_explanation(out, json_object_get(finding, "record"));
    g_string_append_printf(out,
                           "\nFound and reduced by `assay hunt` %s, under the rules of LLVM %u.\n",
                           version_of_assay(), hunt->validator->refine.semantics.llvm_release);
    return g_string_free(out, FALSE);
}
