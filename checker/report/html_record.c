// One record on the page: its title, its counterexample and its blame.
#include "checker/report/html_parts.h"
#include "checker/report/policy.h"

// IR between backquotes becomes code.
static void append_sentence(GString *out, const char *class, const char *text) {
    if (!text)
        return;
    g_auto(GStrv) parts = g_strsplit(text, "`", -1);
    html_printf(out, "<p class=\"%s\">", class);
    for (guint i = 0; parts[i]; i++)
        html_printf(out, i % 2 ? "<code>%s</code>" : "%s", parts[i]);
    g_string_append(out, "</p>\n");
}

static void append_sentences(GString *out, const char *class, const char *lead,
                             const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        g_autofree char *text = g_strconcat(lead, json_string_value(json_array_get(list, i)), NULL);
        append_sentence(out, class, text);
    }
}

static void append_verbatim(GString *out, const char *label, const char *text) {
    if (text)
        html_printf(out, "<pre><span class=\"note\">%s</span>%s</pre>\n", label, text);
}

static void append_title(GString *out, const json_t *record, const char *tag) {
    const char *verdict = html_field(record, "verdict");
    const char *name = record_subject(record);
    const char *blamed = record_blamed_pass(record);
    html_printf(out, "<%s class=\"title\"><span class=\"badge %s\">%s</span> ", tag, verdict,
                verdict);
    if (record_standing(record) != STANDING_NONE)
        html_printf(out, "<span class=\"badge\">%s</span> ", html_field(record, "baseline"));
    if (name)
        html_printf(out, "<code><b>@%s</b></code> ", name);
    html_printf(out, "%s <span class=\"place\">in %s", html_field(record, "message"),
                html_field(record, "file"));
    if (record_text(record, "target_file"))
        html_printf(out, " ⇒ %s", record_text(record, "target_file"));
    if (record_text(record, "pass"))
        html_printf(out, ", after %s", record_text(record, "pass"));
    if (blamed)
        html_printf(out, ", blamed on <b>%s</b>", blamed);
    html_printf(out, "</span></%s>\n", tag);
}

static void append_binding(GString *out, const char *type, const char *name, const char *value,
                           const char *note) {
    html_printf(out, "<tr><td>%s%s%s<td>= %s<td class=\"note\">%s\n", type, *type ? " " : "", name,
                value, note);
}

static bool lists(const json_t *list, const char *name) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (g_strcmp0(json_string_value(json_array_get(list, i)), name) == 0)
            return true;
    return false;
}

static void append_inputs(GString *out, const json_t *example) {
    g_autoptr(GString) rows = g_string_new(NULL);
    json_t *inputs = json_object_get(example, "inputs"), *value;
    const char *name;
    json_object_foreach(inputs, name, value) {
        append_binding(rows, html_field(json_object_get(example, "types"), name), name,
                       html_field(inputs, name),
                       lists(json_object_get(example, "irrelevant"), name)
                           ? "does not matter"
                           : html_field(json_object_get(example, "hex"), name));
    }
    static const struct {
        const char *key, *note;
    } OTHERS[] = {{"blocks", "a block of the caller"}, {"memory", "on entry"}, {"calls", "a call"}};
    for (size_t i = 0; i < G_N_ELEMENTS(OTHERS); i++) {
        const json_t *list = json_object_get(example, OTHERS[i].key);
        for (size_t j = 0; j < json_array_size(list); j++) {
            const json_t *binding = json_array_get(list, j);
            append_binding(rows, html_field(binding, "type"), html_field(binding, "name"),
                           html_field(binding, "value"), OTHERS[i].note);
        }
    }
    if (rows->len > 0)
        g_string_append_printf(out, "<h3>Inputs</h3><table>\n%s</table>\n", rows->str);
}

static void append_counterexample(GString *out, const json_t *example) {
    const json_t *cause = json_object_get(example, "cause");
    const json_t *origin = json_object_get(cause, "origin");
    append_inputs(out, example);
    append_sentence(out, "cause", record_text(cause, "text"));
    if (origin)
        html_printf(out, "<pre><span class=\"note\">%s:%lld </span>%s</pre>\n",
                    html_field(origin, "file"), html_number(origin, "line"),
                    html_field(origin, "text"));
    append_sentence(out, "", record_text(example, "parting"));
    append_sentences(out, "hint", "Hint: ", json_object_get(example, "hints"));
}

static void append_blame(GString *out, const json_t *blame) {
    const json_t *rewrite = json_object_get(blame, "rewrite");
    const json_t *setup = json_object_get(blame, "setup");
    html_printf(out, "<h3>Blame: <code>%s</code>", html_field(blame, "pass"));
    if (html_number(blame, "steps") > 1)
        html_printf(out, ", step %lld of %lld", html_number(blame, "step"),
                    html_number(blame, "steps"));
    html_printf(out, "</h3><p>%s.", html_field(blame, "message"));
    for (size_t i = 0; i < json_array_size(setup); i++) {
        const char *pass = json_string_value(json_array_get(setup, i));
        html_printf(out, "%s<code>%s</code>%s", i ? ", " : " Set up by ", pass ? pass : "",
                    i + 1 == json_array_size(setup) ? "." : "");
    }
    if (record_text(blame, "pipeline"))
        html_printf(out, " The shortest pipeline that fails is <code>%s</code>.",
                    record_text(blame, "pipeline"));
    g_string_append(out, "</p>\n");
    html_append_change(out, blame);
    if (!rewrite)
        return;
    html_printf(out, "<h3>The rewrite, at count %lld of the debug counter <code>%s</code></h3>\n",
                html_number(rewrite, "index"), html_field(rewrite, "counter"));
    html_append_change(out, rewrite);
}

static void append_commands(GString *out, const json_t *record) {
    const json_t *replay = json_object_get(json_object_get(record, "counterexample"), "replay");
    g_autoptr(GString) lines = g_string_new(NULL);
    bool has_sides = record_text(record, "source_command");
    append_verbatim(lines, "# print the source\n", record_text(record, "source_command"));
    append_verbatim(lines, has_sides ? "# print the target\n" : "# repeat it\n",
                    record_text(record, "command"));
    append_verbatim(lines, "# run the source\n", record_text(replay, "source"));
    append_verbatim(lines, "# run the target\n", record_text(replay, "target"));
    append_verbatim(lines, "# saved as\n", record_text(record, "saved"));
    if (lines->len > 0)
        g_string_append_printf(out, "<details><summary>Commands</summary>\n%s</details>\n",
                               lines->str);
}

static void append_body(GString *out, const json_t *record) {
    append_sentence(out, "", record_text(record, "detail"));
    if (json_object_get(record, "bound"))
        html_printf(
            out, "<p>No counterexample within a bound of %lld; nothing is claimed past it.</p>\n",
            html_number(record, "bound"));
    if (json_is_true(json_object_get(record, "vacuous")))
        append_sentence(out, "",
                        "The proof is vacuous: the source always has undefined behaviour.");
    append_sentences(out, "", "Assumes: ", json_object_get(record, "assumes"));
    if (record_verdict(record) == VERDICT_PROVED)
        return;
    append_verbatim(out, "Note: ", record_text(record, "note"));
    append_counterexample(out, json_object_get(record, "counterexample"));
    append_verbatim(out, "", record_text(record, "diagnostic"));
    append_verbatim(out, "The optimiser says:\n", record_text(record, "output"));
    html_append_sides(out, record);
    if (json_object_get(record, "blame"))
        append_blame(out, json_object_get(record, "blame"));
    append_commands(out, record);
}

void html_append_record(GString *out, const json_t *record) {
    g_autoptr(GString) body = g_string_new(NULL);
    append_body(body, record);
    const char *tag = body->len > 0 ? "details" : "div";
    bool is_open =
        (verdict_is_fault(record_verdict(record)) && record_standing(record) != STANDING_KNOWN) ||
        json_object_get(record, "vacuous");
    html_printf(out, "<%s class=\"record\" data-verdict=\"%s\"%s>", tag,
                html_field(record, "verdict"), is_open ? " open" : "");
    append_title(out, record, body->len > 0 ? "summary" : "span");
    g_string_append_printf(out, "%s</%s>\n", body->str, tag);
}
