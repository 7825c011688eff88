#include "checker/report/blame_text.h"

#include "checker/report/diff.h"
#include "checker/report/record.h"

enum {
    MOST_CHANGED_LINES = 12
};

// Without the comments that list a block's predecessors, which change more than the block does.
static char **lines_of(const char *text) {
    return g_regex_split_simple(" *(?:; preds = .*)?\\n *", text, G_REGEX_RAW, 0);
}

static void append_changes(GString *out, const json_t *step) {
    if (!record_text(step, "before") || !record_text(step, "after"))
        return;
    g_auto(GStrv) before = lines_of(record_text(step, "before"));
    g_auto(GStrv) after = lines_of(record_text(step, "after"));
    g_autoptr(GArray) diff = diff_lines(before, after);
    unsigned changed = 0;
    for (guint i = 0; i < diff->len; i++) {
        DiffLine line = g_array_index(diff, DiffLine, i);
        if (line.kind != DIFF_KEPT && *line.text && ++changed <= MOST_CHANGED_LINES)
            g_string_append_printf(out, "    %c %s\n", (char)line.kind, line.text);
    }
    if (changed > MOST_CHANGED_LINES)
        g_string_append_printf(out, "    and %u more; --json and --html have the whole function\n",
                               changed - MOST_CHANGED_LINES);
}

static void append_headline(GString *out, const json_t *record, const json_t *blame) {
    const char *function = record_text(blame, "function");
    json_int_t steps = json_integer_value(json_object_get(blame, "steps"));
    g_string_append_printf(out, "  Blame: %s", record_text(blame, "pass"));
    if (function && g_strcmp0(function, record_text(record, "function")) != 0)
        g_string_append_printf(out, " on @%s", function);
    if (steps > 1)
        g_string_append_printf(out, ", step %lld of %lld",
                               json_integer_value(json_object_get(blame, "step")), steps);
    // An early fault may show as another one at the end.
    if (g_strcmp0(record_text(blame, "message"), record_text(record, "message")) != 0)
        g_string_append_printf(out, ": %s", record_text(blame, "message"));
    g_string_append_c(out, '\n');
}

static void append_setup(GString *out, const json_t *record, const json_t *blame) {
    const json_t *setup = json_object_get(blame, "setup");
    const char *pipeline = record_text(blame, "pipeline");
    for (size_t i = 0; i < json_array_size(setup); i++)
        g_string_append_printf(
            out, "%s%s%s", i ? ", " : "  Set up by: ", json_string_value(json_array_get(setup, i)),
            i + 1 == json_array_size(setup) ? "\n" : "");
    if (pipeline && g_strcmp0(pipeline, record_text(record, "pass")) != 0) {
        g_autofree char *quoted = g_shell_quote(pipeline);
        g_string_append_printf(out, "  It also fails with --passes %s\n", quoted);
    } else if (!pipeline && record_text(blame, "command")) {
        g_string_append_printf(out, "  To stop there: %s\n", record_text(blame, "command"));
    }
}

void blame_text_append(GString *out, const json_t *record) {
    const json_t *blame = json_object_get(record, "blame");
    if (!blame)
        return;
    const json_t *rewrite = json_object_get(blame, "rewrite");
    append_headline(out, record, blame);
    if (rewrite)
        g_string_append_printf(out, "  The rewrite, at count %lld of the debug counter %s:\n",
                               json_integer_value(json_object_get(rewrite, "index")),
                               record_text(rewrite, "counter"));
    append_changes(out, rewrite ? rewrite : blame);
    append_setup(out, record, blame);
}
