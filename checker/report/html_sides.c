// Two functions side by side.
#include "checker/report/diff.h"
#include "checker/report/html_parts.h"

#include <string.h>

static void open_side(GString *out, const char *title, const char *note) {
    html_printf(out, "<section class=\"side\"><h4>%s <span>%s</span></h4><div><table>\n", title,
                note);
}

static void append_row(GString *out, const char *class, long long line, const char *indent,
                       const char *text) {
    html_printf(out, "<tr class=\"%s\"><td class=\"line\">", class);
    if (line > 0)
        html_printf(out, "%lld", line);
    html_printf(out, "<td class=\"code\">%s%s", indent, text);
}

static bool is_set(const json_t *step, const char *key) {
    return json_is_true(json_object_get(step, key));
}

static int importance(const json_t *step) {
    return is_set(step, "fault") ? 3 : json_object_get(step, "rank") ? 2 : is_set(step, "slice");
}

static char *key_of(long long block, long long index) {
    return g_strdup_printf("%lld %lld", block, index);
}

// For each instruction, the one of its executions that matters most, or else the last.
static GHashTable *steps_to_show(const json_t *steps) {
    GHashTable *shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < json_array_size(steps); i++) {
        json_t *step = json_array_get(steps, i);
        g_autofree char *key = key_of(html_number(step, "block"), html_number(step, "index"));
        if (importance(step) >= importance(g_hash_table_lookup(shown, key)))
            g_hash_table_insert(shown, g_steal_pointer(&key), step);
    }
    return shown;
}

static void append_instruction(GString *out, const json_t *instruction, const json_t *step) {
    const char *class = !step                   ? "skipped"
                        : is_set(step, "fault") ? "fault"
                        : importance(step) > 0  ? "slice"
                                                : "";
    append_row(out, class, html_number(instruction, "line"), "  ", html_field(instruction, "text"));
    html_printf(out, "<span class=\"value\">%s",
                html_field(step, record_text(step, "undefined") ? "undefined" : "value"));
    if (record_text(step, "value") && html_number(step, "iteration") > 0)
        html_printf(out, "<sub class=\"note\" title=\"iteration\">&nbsp;%lld</sub>",
                    html_number(step, "iteration"));
    g_string_append(out, "</span>\n");
}

static void append_run(GString *out, const char *title, const char *result, const json_t *run) {
    const json_t *blocks = json_object_get(run, "blocks");
    g_autoptr(GHashTable) shown = steps_to_show(json_object_get(run, "steps"));
    open_side(out, title, result);
    html_printf(out, "<tr><td><td class=\"code\">%s\n", html_field(run, "header"));
    for (size_t i = 0; i < json_array_size(blocks); i++) {
        const json_t *block = json_array_get(blocks, i);
        const json_t *instructions = json_object_get(block, "instructions");
        if (json_array_size(blocks) > 1) {
            append_row(out, html_number(block, "visits") ? "" : "skipped", 0, "",
                       html_field(block, "name"));
            g_string_append(out, ":\n");
        }
        for (size_t j = 0; j < json_array_size(instructions); j++) {
            g_autofree char *key = key_of((long long)i, (long long)j);
            append_instruction(out, json_array_get(instructions, j),
                               g_hash_table_lookup(shown, key));
        }
    }
    append_row(out, "", 0, "", "}");
    g_string_append(out, "</table>\n");
    html_append_graph(out, blocks);
    g_string_append(out, "</div>");
    if (json_array_size(blocks) > 1)
        html_printf(out, "<p>Path: %s</p>", html_field(run, "path"));
    if (record_text(run, "incomplete"))
        html_printf(out, "<p>The slice is incomplete: %s</p>", record_text(run, "incomplete"));
    g_string_append(out, "</section>\n");
}

static char **lines_of(const char *text) {
    g_autofree char *trimmed = g_strchomp(g_strdup(text));
    return g_regex_split_simple("(?: +; preds = .*)?\\r?\\n", trimmed, G_REGEX_RAW, 0);
}

static void append_listing(GString *out, const char *title, const char *side,
                           const json_t *record) {
    const json_t *listing = json_object_get(json_object_get(record, "listing"), side);
    if (!listing)
        return;
    long long marked =
        strcmp(html_field(record, "side"), side) == 0 ? html_number(record, "line") : 0;
    long long number = html_number(listing, "line");
    g_auto(GStrv) lines = lines_of(html_field(listing, "text"));
    open_side(out, title, html_field(json_object_get(record, "counterexample"), side));
    for (char **line = lines; *line; line++, number++)
        append_row(out, number == marked ? "fault" : "", number, "", *line);
    g_string_append(out, "</table></div></section>\n");
}

void html_append_sides(GString *out, const json_t *record) {
    const json_t *example = json_object_get(record, "counterexample");
    const json_t *trace = json_object_get(example, "trace");
    if (trace) {
        g_string_append(out, "<div class=\"sides\">\n");
        append_run(out, "Source", html_field(example, "source"), json_object_get(trace, "source"));
        append_run(out, "Target", html_field(example, "target"), json_object_get(trace, "target"));
        g_string_append(out, "</div><p class=\"legend\"><span class=\"fault\">at fault</span> "
                             "<span class=\"slice\">the mismatch depends on it</span> "
                             "<span class=\"skipped\">not run</span> "
                             "<span class=\"value\">value<sub>&nbsp;iteration</sub></span></p>\n");
    } else if (json_object_get(record, "listing")) {
        g_string_append(out, "<div class=\"sides\">\n");
        append_listing(out, "Source", "source", record);
        append_listing(out, "Target", "target", record);
        g_string_append(out, "</div>\n");
    }
}

static void append_half(GString *out, const char *title, const GArray *diff, DiffKind own) {
    open_side(out, title, "");
    for (guint i = 0; i < diff->len; i++) {
        DiffLine line = g_array_index(diff, DiffLine, i);
        if (line.kind == DIFF_KEPT)
            append_row(out, "", 0, "", line.text);
        else if (line.kind == own)
            append_row(out, own == DIFF_ADDED ? "added" : "removed", 0, "", line.text);
    }
    g_string_append(out, "</table></div></section>\n");
}

void html_append_change(GString *out, const json_t *step) {
    const char *before_text = record_text(step, "before"), *after_text = record_text(step, "after");
    if (!before_text)
        return;
    g_auto(GStrv) before = lines_of(before_text);
    g_auto(GStrv) after = lines_of(after_text ? after_text : before_text);
    g_autoptr(GArray) diff = diff_lines(before, after);
    g_string_append(out, "<div class=\"sides\">\n");
    append_half(out, "Before", diff, DIFF_REMOVED);
    if (after_text)
        append_half(out, "After", diff, DIFF_ADDED);
    g_string_append(out, "</div>\n");
}
