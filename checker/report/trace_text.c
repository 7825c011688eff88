#include "checker/report/trace_text.h"

#include "checker/report/record.h"

#include <string.h>

// Values line up after instructions that are no longer than this.
enum {
    WIDEST_COLUMN = 60
};

static size_t number_in(const json_t *object, const char *key) {
    return (size_t)json_integer_value(json_object_get(object, key));
}

static bool is_set(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static const json_t *instruction_of(const json_t *run, const json_t *step) {
    const json_t *block = json_array_get(json_object_get(run, "blocks"), number_in(step, "block"));
    return json_array_get(json_object_get(block, "instructions"), number_in(step, "index"));
}

static const char *text_of(const json_t *run, const json_t *step) {
    const char *text = record_text(instruction_of(run, step), "text");
    return text ? text : "";
}

size_t trace_text_slice_size(const json_t *run) {
    const json_t *steps = json_object_get(run, "steps");
    size_t size = 0;
    for (size_t i = 0; i < json_array_size(steps); i++)
        size += number_in(json_array_get(steps, i), "rank") > 0;
    return size;
}

void trace_text_append_path(GString *out, TextStyle style, const json_t *run) {
    if (json_array_size(json_object_get(run, "blocks")) > 1 && record_text(run, "path"))
        style_append_line(out, style, INK_PLAIN, "    path: %s", record_text(run, "path"));
}

static bool is_shown(const json_t *step, TextStyle style, size_t most_rank) {
    return style.verbose || (number_in(step, "rank") && number_in(step, "rank") <= most_rank);
}

static void append_step(GString *out, TextStyle style, const json_t *run, const json_t *step,
                        size_t width) {
    bool is_at_fault = is_set(step, "fault"), is_in_slice = is_set(step, "slice");
    const char *text = text_of(run, step), *value = record_text(step, "value"),
               *undefined = record_text(step, "undefined");
    size_t iteration = number_in(step, "iteration");
    char mark = is_at_fault ? '>' : style.verbose && is_in_slice ? '*' : ' ';
    style_append(out, style, is_at_fault ? INK_FAULT : INK_PLAIN, "  %c %4zu  %s", mark,
                 number_in(instruction_of(run, step), "line"), text);
    if (value || undefined || iteration)
        g_string_append_printf(out, "%*s  ;", (int)(width - MIN(width, strlen(text))), "");
    if (value || undefined)
        style_append(out, style, undefined ? INK_FAULT : INK_STRONG, " %s",
                     undefined ? "undefined behaviour" : value);
    if (iteration)
        style_append(out, style, INK_FAINT, " (iteration %zu)", iteration);
    g_string_append_c(out, '\n');
}

void trace_text_append_steps(GString *out, TextStyle style, const json_t *run, size_t most_lines) {
    const json_t *steps = json_object_get(run, "steps");
    size_t size = trace_text_slice_size(run), width = 0;
    size_t most_rank = size <= most_lines ? size : MAX(most_lines, 2) - 1;
    for (size_t i = 0; i < json_array_size(steps); i++) {
        size_t length = strlen(text_of(run, json_array_get(steps, i)));
        if (is_shown(json_array_get(steps, i), style, most_rank) && length <= WIDEST_COLUMN)
            width = MAX(width, length);
    }
    for (size_t i = 0; i < json_array_size(steps); i++)
        if (is_shown(json_array_get(steps, i), style, most_rank))
            append_step(out, style, run, json_array_get(steps, i), width);
    if (!style.verbose && most_rank < size)
        style_append_line(out, style, INK_FAINT, "          and %zu more; --verbose shows all",
                          size - most_rank);
    if (style.verbose && number_in(run, "omitted"))
        style_append_line(out, style, INK_FAINT,
                          "          %zu steps from the middle of the run are left out",
                          number_in(run, "omitted"));
    if (record_text(run, "incomplete"))
        style_append_line(out, style, INK_DOUBT, "    The slice is incomplete: %s",
                          record_text(run, "incomplete"));
}
