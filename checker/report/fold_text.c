#include "checker/report/fold_text.h"

#include "checker/report/counterexample_text.h"
#include "checker/report/markdown.h"
#include "checker/report/record.h"
#include "checker/report/text.h"

#include <math.h>
#include <string.h>

enum {
    MOST_COLUMNS = 3,
    MOST_COUNTEREXAMPLE_LINES = 40
};

static json_int_t number_of(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

// "1-8, 16". The caller frees it.
static char *spell_widths(const json_t *widths) {
    GString *out = g_string_new(NULL);
    for (size_t first = 0, last = 0; first < json_array_size(widths); first = ++last) {
        json_int_t from = json_integer_value(json_array_get(widths, first)), to = from;
        for (; json_integer_value(json_array_get(widths, last + 1)) == to + 1; last++)
            to++;
        g_string_append_printf(out, "%s%lld", first ? ", " : "", from);
        if (to > from)
            g_string_append_printf(out, "-%lld", to);
    }
    return g_string_free(out, FALSE);
}

static void append_widths(GString *out, const char *lead, const json_t *widths) {
    g_autofree char *list = spell_widths(widths);
    if (*list)
        g_string_append_printf(out, "%s %s bit%s", lead, list, strcmp(list, "1") != 0 ? "s" : "");
}

// Adds the cell's width to the list under `key`, once.
static void file_under(json_t *groups, const char *key, const json_t *cell) {
    if (!json_object_get(groups, key))
        json_object_set_new(groups, key, json_array());
    json_t *widths = json_object_get(groups, key), *width = json_object_get(cell, "width");
    if (!json_equal(json_array_get(widths, json_array_size(widths) - 1), width))
        json_array_append(widths, width);
}

static void append_row(GString *out, const char *first, int width, const char *rest,
                       bool is_markdown) {
    g_auto(GStrv) cells = g_strsplit(rest, "|", -1);
    g_string_append_printf(out, is_markdown ? "| %-*s |" : "  %-*s", width, first);
    for (char **cell = cells; *cell; cell++)
        g_string_append_printf(out, is_markdown ? " %s |" : cell[1] ? "  %-11s" : "  %s", *cell);
    g_string_append_c(out, '\n');
}

// Widths with the same results share a row.
static void append_table(GString *out, const json_t *record, bool is_markdown) {
    const json_t *cells = json_object_get(record, "widths");
    json_int_t lanes = number_of(json_array_get(cells, 1), "lanes");
    size_t columns = lanes ? MOST_COLUMNS : 1;
    json_auto_t *rows = json_object();
    for (size_t i = 0; i < json_array_size(cells); i += columns) {
        const char *results[MOST_COLUMNS + 1] = {NULL};
        for (size_t j = 0; j < columns; j++)
            results[j] = record_text(json_array_get(cells, i + j), "result");
        g_autofree char *key = g_strjoinv("|", (char **)results);
        file_under(rows, key, json_array_get(cells, i));
    }
    bool varies = record_text(record, "varies");
    int width = (int)strlen(varies ? "bits" : "as written");
    const char *key;
    json_t *widths;
    json_object_foreach(rows, key, widths) {
        g_autofree char *list = spell_widths(widths);
        width = MAX(width, (int)strlen(list));
    }
    g_autofree char *heads =
        lanes ? g_strdup_printf("scalar|%lld lanes|poison lanes", lanes) : g_strdup("result");
    append_row(out, "bits", width, heads, is_markdown);
    if (is_markdown)
        append_row(out, "---", width, lanes ? "---|---|---" : "---", true);
    json_object_foreach(rows, key, widths) {
        g_autofree char *list = spell_widths(widths);
        append_row(out, varies ? list : "as written", width, key, is_markdown);
    }
}

static void append_reasons(GString *out, const json_t *record) {
    const json_t *cells = json_object_get(record, "widths");
    json_auto_t *reasons = json_object();
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *cell = json_array_get(cells, i);
        const char *result = record_text(cell, "result"), *message = record_text(cell, "message");
        if (!message || !g_strcmp0(result, "proved") || !g_strcmp0(result, "refuted"))
            continue;
        g_autoptr(GString) key = g_string_new(NULL);
        // That message quotes the instruction, which differs from width to width.
        g_string_printf(key, "%s: %s", result,
                        strcmp(result, "unsupported") != 0 ? message
                                                           : "a construct has no semantics");
        if (number_of(cell, "line"))
            g_string_append_printf(key, " (line %lld)", number_of(cell, "line"));
        file_under(reasons, key->str, cell);
    }
    const char *key, *varies = record_text(record, "varies");
    json_t *widths;
    json_object_foreach(reasons, key, widths) {
        append_widths(out, "At", widths);
        g_string_append_printf(out, ", %s\n", key);
    }
    if (varies && !g_str_has_suffix(varies, "N"))
        g_string_append_printf(out, "Every %s takes the width; literals stay as written\n", varies);
}

static void append_samples(GString *out, const json_t *preconditions) {
    const json_t *samples = json_object_get(preconditions, "samples");
    if (json_array_size(samples) > 0)
        g_string_append_printf(out, "Inputs that satisfy the preconditions, at %lld bits:\n",
                               number_of(preconditions, "width"));
    for (size_t i = 0; i < json_array_size(samples); i++) {
        const char *name, *gap = "  ";
        json_t *value;
        json_object_foreach(json_array_get(samples, i), name, value) {
            g_string_append_printf(out, "%s%s = %s", gap, name, json_string_value(value));
            gap = ", ";
        }
        g_string_append_c(out, '\n');
    }
}

static const char *scope_of_advice(const json_t *cells) {
    return number_of(json_array_get(cells, 1), "lanes") ? " as scalars" : "";
}

// A claim names its widths unless it is proved wherever the fold was checked.
static void append_claims(GString *out, const json_t *claims, const json_t *cells) {
    size_t checked = 0;
    for (size_t i = 0; i < json_array_size(cells); i++)
        checked += !number_of(json_array_get(cells, i), "lanes") &&
                   g_strcmp0(record_text(json_array_get(cells, i), "result"), "skipped") != 0;
    if (json_array_size(claims) > 0)
        g_string_append_printf(out, "More general%s, each proved on its own:\n",
                               scope_of_advice(cells));
    for (size_t i = 0; i < json_array_size(claims); i++) {
        const json_t *claim = json_array_get(claims, i);
        g_string_append_printf(out, "  %s", record_text(claim, "text"));
        if (number_of(claim, "line"))
            g_string_append_printf(out, " (line %lld)", number_of(claim, "line"));
        if (json_array_size(json_object_get(claim, "proved")) != checked)
            append_widths(out, ", at", json_object_get(claim, "proved"));
        append_widths(out, "; not decided at", json_object_get(claim, "undecided"));
        g_string_append_c(out, '\n');
    }
}

static void append_indented(GString *out, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        if (**line)
            g_string_append_printf(out, "  %s\n", *line);
}

static void append_repair(GString *out, const json_t *repair, const json_t *cells) {
    const json_t *coverage = json_object_get(repair, "coverage");
    json_int_t covered = number_of(coverage, "covered"), valid = number_of(coverage, "valid");
    if (record_text(repair, "message"))
        g_string_append_printf(out, "No repair: %s\n", record_text(repair, "message"));
    if (!record_text(repair, "code") || valid <= 0)
        return;
    g_string_append_printf(out, "Repaired%s by the precondition: %s\n", scope_of_advice(cells),
                           record_text(repair, "condition"));
    append_widths(out, "  With it the fold is proved at", json_object_get(repair, "proved"));
    append_widths(out, "; vacuous at", json_object_get(repair, "vacuous"));
    append_widths(out, "; not decided at", json_object_get(repair, "undecided"));
    g_string_append_printf(out, "\n  It covers %lld of the %lld valid cases at %lld bits (%.0f%%)",
                           covered, valid, number_of(coverage, "width"),
                           floor(100.0 * (double)covered / (double)valid));
    if (number_of(coverage, "undecided"))
        g_string_append_printf(out, "; %lld more are undecided", number_of(coverage, "undecided"));
    g_string_append(out, "\n  To use it, begin the source with:\n");
    g_autoptr(GString) code = g_string_new(NULL);
    append_indented(code, record_text(repair, "code"));
    append_indented(out, code->str);
}

static void append_advice(GString *out, const json_t *record) {
    append_reasons(out, record);
    append_samples(out, json_object_get(record, "preconditions"));
    append_claims(out, json_object_get(record, "generalisations"),
                  json_object_get(record, "widths"));
    append_repair(out, json_object_get(record, "repair"), json_object_get(record, "widths"));
}

static void append_example_shape(GString *out, const json_t *record) {
    if (!json_object_get(record, "counterexample") || !record_text(record, "varies"))
        return;
    g_string_append_printf(out, "  The counterexample is at width %lld",
                           number_of(record, "width"));
    if (number_of(record, "lanes"))
        g_string_append_printf(out, ", with %lld lanes", number_of(record, "lanes"));
    g_string_append_c(out, '\n');
}

void fold_text_append(GString *out, const json_t *record) {
    if (!json_object_get(record, "widths"))
        return;
    g_autoptr(GString) advice = g_string_new(NULL);
    append_example_shape(out, record);
    append_table(out, record, false);
    append_advice(advice, record);
    append_indented(out, advice->str);
}

static void begin_warning(GString *out, const json_t *record) {
    g_string_append(out, "warning: ");
    text_append_subject(out, record);
}

void fold_text_append_warnings(GString *out, const json_t *record) {
    const json_t *cells = json_object_get(record, "widths"),
                 *preconditions = json_object_get(record, "preconditions");
    json_auto_t *groups = json_object();
    for (size_t i = 0; i < json_array_size(cells); i++)
        if (!g_strcmp0(record_text(json_array_get(cells, i), "result"), "vacuous"))
            file_under(groups, "vacuous", json_array_get(cells, i));
    if (json_object_size(groups) > 0) {
        begin_warning(out, record);
        append_widths(out, ": the fold applies to no input at", json_object_get(groups, "vacuous"));
        g_string_append_c(out, '\n');
    }
    const char *name;
    json_t *values;
    json_object_foreach(json_object_get(preconditions, "few"), name, values) {
        begin_warning(out, record);
        g_string_append_printf(out, ": at %lld bits the fold applies only where %s is",
                               number_of(preconditions, "width"), name);
        for (size_t i = 0; i < json_array_size(values); i++)
            g_string_append_printf(out, "%s %s", i ? " or" : "",
                                   json_string_value(json_array_get(values, i)));
        g_string_append_c(out, '\n');
    }
}

void fold_text_append_markdown(GString *out, const json_t *record) {
    bool is_vacuous = json_is_true(json_object_get(record, "vacuous"));
    g_string_append_printf(out, "**assay: %s**\n",
                           is_vacuous ? "vacuous" : record_text(record, "verdict"));
    if (json_object_get(record, "widths"))
        append_table(g_string_append_c(out, '\n'), record, true);
    markdown_append_block(out, "The fold:", "llvm", record_text(record, "fold"));
    if (verdict_is_fault(record_verdict(record))) {
        g_autoptr(GString) fault = g_string_new(record_text(record, "message"));
        append_example_shape(g_string_append_c(fault, '\n'), record);
        counterexample_text_append(fault, (TextStyle){0}, json_object_get(record, "counterexample"),
                                   MOST_COUNTEREXAMPLE_LINES);
        markdown_append_block(out, "What is wrong:", "text", fault->str);
    }
    g_autoptr(GString) notes = g_string_new(NULL);
    const json_t *assumes = json_object_get(record, "assumes");
    for (size_t i = 0; i < json_array_size(assumes); i++)
        g_string_append_printf(notes, "Assumes: %s\n",
                               json_string_value(json_array_get(assumes, i)));
    append_advice(notes, record);
    fold_text_append_warnings(notes, record);
    markdown_append_block(out, "Notes:", "text", notes->len ? notes->str : NULL);
    markdown_append_block(out, "To repeat it:", "sh", record_text(record, "repeat"));
    g_string_append_c(out, '\n');
}
