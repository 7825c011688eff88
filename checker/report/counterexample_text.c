#include "checker/report/counterexample_text.h"

#include "checker/report/record.h"
#include "checker/report/trace_text.h"

enum {
    MOST_INPUT_LINES = 6,
    MOST_MEMORY_LINES = 5,
    MOST_CALL_LINES = 4,
    FEWEST_SLICE_LINES = 2
};

static const char *const SIDES[] = {"source", "target"};

static void append_section(GString *out, TextStyle style, const char *title, const GPtrArray *lines,
                           guint most) {
    if (!lines->len)
        return;
    guint shown = style.verbose || lines->len <= most ? lines->len : most - 1;
    style_append_line(out, style, INK_PLAIN, "  %s:", title);
    for (guint i = 0; i < shown; i++)
        style_append_line(out, style, INK_PLAIN, "    %s", (const char *)lines->pdata[i]);
    if (shown < lines->len)
        style_append_line(out, style, INK_FAINT, "    and %u more; --verbose shows all",
                          lines->len - shown);
}

static char *binding_line(const char *type, const char *name, const char *value, const char *hex) {
    return g_strconcat(type ? type : "", type ? " " : "", name ? name : "", " = ",
                       value ? value : "", hex ? " (" : NULL, hex, ")", NULL);
}

static bool has_text(const json_t *list, const char *text) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!g_strcmp0(json_string_value(json_array_get(list, i)), text))
            return true;
    return false;
}

static void append_inputs(GString *out, TextStyle style, const json_t *example) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) irrelevant = g_string_new(NULL);
    json_t *inputs = json_object_get(example, "inputs"), *value;
    const char *name;
    json_object_foreach(inputs, name, value) {
        bool matters = !has_text(json_object_get(example, "irrelevant"), name);
        if (!matters)
            g_string_append_printf(irrelevant, "%s%s", irrelevant->len ? ", " : "", name);
        else
            g_ptr_array_add(lines,
                            binding_line(record_text(json_object_get(example, "types"), name), name,
                                         json_string_value(value),
                                         record_text(json_object_get(example, "hex"), name)));
    }
    if (irrelevant->len)
        g_ptr_array_add(lines, g_strconcat(irrelevant->str, ": any value will do", NULL));
    append_section(out, style, "Inputs", lines, MOST_INPUT_LINES);
}

static void append_memory(GString *out, TextStyle style, const json_t *example) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) sizes = g_string_new(NULL);
    const json_t *blocks = json_object_get(example, "blocks"),
                 *memory = json_object_get(example, "memory");
    for (size_t i = 0; i < json_array_size(blocks); i++)
        g_string_append_printf(sizes, "%s%s has %s", i ? "; " : "",
                               record_text(json_array_get(blocks, i), "name"),
                               record_text(json_array_get(blocks, i), "value"));
    if (sizes->len)
        g_ptr_array_add(lines, g_strdup(sizes->str));
    for (size_t i = 0; i < json_array_size(memory); i++) {
        const json_t *bytes = json_array_get(memory, i);
        g_autofree char *place = g_strconcat("at ", record_text(bytes, "name"), NULL);
        g_ptr_array_add(lines,
                        binding_line(record_text(bytes, "type"), place, record_text(bytes, "value"),
                                     record_text(bytes, "hex")));
    }
    append_section(out, style, "Memory", lines, MOST_MEMORY_LINES);
}

static void append_calls(GString *out, TextStyle style, const json_t *calls) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < json_array_size(calls); i++)
        g_ptr_array_add(lines,
                        g_strdup_printf("%s %s", record_text(json_array_get(calls, i), "name"),
                                        record_text(json_array_get(calls, i), "value")));
    append_section(out, style, "Calls", lines, MOST_CALL_LINES);
}

static void append_cause(GString *out, TextStyle style, const json_t *example) {
    const json_t *cause = json_object_get(example, "cause"),
                 *origin = json_object_get(cause, "origin");
    const char *quotation = record_text(origin, "text");
    if (record_text(cause, "text"))
        style_append_line(out, style, INK_STRONG, "  %s", record_text(cause, "text"));
    json_int_t column = json_integer_value(json_object_get(origin, "column"));
    g_autofree char *within_line = column ? g_strdup_printf(":%lld", column) : g_strdup("");
    if (record_text(origin, "file"))
        style_append_line(out, style, INK_PLAIN, "    %s:%lld%s%s%s", record_text(origin, "file"),
                          json_integer_value(json_object_get(origin, "line")), within_line,
                          quotation ? ": " : "", quotation ? quotation : "");
    if (record_text(example, "parting"))
        style_append_line(out, style, INK_PLAIN, "  %s", record_text(example, "parting"));
}

static void append_advice(GString *out, TextStyle style, const json_t *example) {
    const json_t *hints = json_object_get(example, "hints"),
                 *replay = json_object_get(example, "replay");
    for (size_t i = 0; i < json_array_size(hints); i++)
        style_append_line(out, style, INK_GOOD, "  Hint: %s",
                          json_string_value(json_array_get(hints, i)));
    for (size_t i = 0; i < G_N_ELEMENTS(SIDES); i++)
        if (record_text(replay, SIDES[i]))
            style_append_line(out, style, INK_FAINT, "  Replay the %s%s: %s", SIDES[i],
                              json_object_get(replay, "partial") ? ", in part" : "",
                              record_text(replay, SIDES[i]));
}

void counterexample_text_append(GString *out, TextStyle style, const json_t *example,
                                size_t most_lines) {
    static const char *const TITLES[] = {"Source", "Target"};
    g_autoptr(GString) head = g_string_new(NULL);
    g_autoptr(GString) tail = g_string_new(NULL);
    append_inputs(head, style, example);
    append_memory(head, style, example);
    append_calls(head, style, json_object_get(example, "calls"));
    append_cause(head, style, example);
    append_advice(tail, style, example);

    // Each side has a title, and perhaps a path. The target's slice gets the larger half of what is
    // left.
    const json_t *trace = json_object_get(example, "trace");
    g_autoptr(GString) paths = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(SIDES); i++)
        trace_text_append_path(paths, style, json_object_get(trace, SIDES[i]));
    size_t used = style_count_lines(head) + style_count_lines(tail) + style_count_lines(paths) +
                  G_N_ELEMENTS(SIDES);
    size_t room = MAX(most_lines - MIN(used, most_lines), 2 * FEWEST_SLICE_LINES);
    size_t for_target =
        MIN(trace_text_slice_size(json_object_get(trace, "target")),
            room - MIN(room / 2, trace_text_slice_size(json_object_get(trace, "source"))));
    size_t shares[] = {room - for_target, for_target};
    g_string_append(out, head->str);
    for (size_t i = 0; i < G_N_ELEMENTS(SIDES); i++) {
        const json_t *run = json_object_get(trace, SIDES[i]);
        if (record_text(example, SIDES[i]))
            style_append_line(out, style, INK_PLAIN, "  %s %s", TITLES[i],
                              record_text(example, SIDES[i]));
        trace_text_append_path(out, style, run);
        trace_text_append_steps(out, style, run, shares[i]);
    }
    g_string_append(out, tail->str);
}
