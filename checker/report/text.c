#include "checker/report/text.h"

#include "checker/report/blame_text.h"
#include "checker/report/counterexample_text.h"
#include "checker/report/fold_text.h"
#include "checker/report/policy.h"
#include "checker/report/stats.h"

enum {
    MOST_REPORT_LINES = 40,
    HEADING_AND_SUMMARY_LINES = 3
};

static void append_indented(GString *out, int indent, const char *text) {
    if (!text)
        return;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        if (**line)
            g_string_append_printf(out, "%*s%s\n", indent, "", *line);
}

void text_append_subject(GString *out, const json_t *record) {
    const char *name = record_subject(record);
    const char *target_function = record_text(record, "target_function");
    const char *target_file = record_text(record, "target_file");
    const char *pass = record_text(record, "pass");
    if (target_function)
        g_string_append_printf(out, "@%s => @%s in ", name, target_function);
    else if (name)
        g_string_append_printf(out, "@%s in ", name);
    g_string_append(out, record_text(record, "file"));
    if (json_object_get(record, "part_line"))
        g_string_append_printf(out, ":%lld",
                               json_integer_value(json_object_get(record, "part_line")));
    if (target_file)
        g_string_append_printf(out, " => %s", target_file);
    if (pass)
        g_string_append_printf(out, ", after %s", pass);
    const json_t *run_line = json_object_get(record, "run_line"),
                 *step = json_object_get(record, "step");
    if (run_line)
        g_string_append_printf(out, " (RUN at line %lld)", json_integer_value(run_line));
    if (step)
        g_string_append_printf(out, " (step %lld)", json_integer_value(step));
}

static void append_verdict(GString *out, TextStyle style, const json_t *record) {
    Verdict verdict = record_verdict(record);
    Ink ink = verdict == VERDICT_PROVED   ? INK_GOOD
              : verdict_is_fault(verdict) ? INK_FAULT
                                          : INK_DOUBT;
    bool is_empty_fold = json_object_get(record, "widths") && json_object_get(record, "vacuous");
    style_append(out, style, is_empty_fold ? INK_FAULT : ink, "%s",
                 is_empty_fold ? "vacuous" : record_text(record, "verdict"));
    g_string_append(out, ": ");
    text_append_subject(out, record);
    g_string_append_c(out, '\n');
}

static void append_labelled(GString *out, const char *label, const char *text) {
    if (text)
        g_string_append_printf(out, "  %s %s\n", label, text);
}

static void append_each(GString *out, const char *label, const json_t *texts) {
    for (size_t i = 0; i < json_array_size(texts); i++)
        append_labelled(out, label, json_string_value(json_array_get(texts, i)));
}

static void append_extent(GString *out, const json_t *record) {
    const json_t *bound = json_object_get(record, "bound");
    if (bound)
        g_string_append_printf(
            out, "  No counterexample within a bound of %lld; nothing is claimed past it\n",
            json_integer_value(bound));
    append_each(out, "Assumes:", json_object_get(record, "assumes"));
    append_each(out, "Not settled:", json_object_get(record, "open"));
    append_each(out, "Try", json_object_get(record, "advice"));
}

static void append_position(GString *out, const json_t *record) {
    const json_t *line = json_object_get(record, "line");
    const char *diagnostic = record_text(record, "diagnostic");
    if (diagnostic)
        append_indented(out, 4, diagnostic);
    else if (line)
        g_string_append_printf(out, "  At line %lld of the %s\n", json_integer_value(line),
                               record_text(record, "side"));
}

static void append_commands(GString *out, const json_t *record) {
    const char *command = record_text(record, "command");
    const char *source_command = record_text(record, "source_command");
    Verdict verdict = record_verdict(record);
    const char *output = record_text(record, "output");
    if (output)
        g_string_append(out, "  The optimiser says:\n");
    append_indented(out, 4, output);
    if (!command || verdict == VERDICT_PROVED)
        return;
    if (!source_command) {
        append_labelled(out, "To repeat it:", command);
    } else if (verdict_is_fault(verdict) || json_object_get(record, "line")) {
        g_string_append_printf(
            out, "  These print the two sides; %s:\n",
            json_object_get(record, "own_lines")
                ? "the source's lines are your file's, the target's count in its output"
                : "any line numbers refer to their output");
        append_labelled(out, "  source:", source_command);
        append_labelled(out, "  target:", command);
    }
}

void text_append_record(GString *out, const json_t *record) {
    text_append_styled(out, (TextStyle){0}, record);
}

static void append_standing(GString *out, const json_t *record) {
    static const char *const WORDS[] = {[STANDING_NEW] = "New since the baseline",
                                        [STANDING_KNOWN] = "Known from the baseline",
                                        [STANDING_LOST_PROOF] =
                                            "Lost proof: the baseline has it proved"};
    append_indented(out, 2, WORDS[record_standing(record)]);
    if (record_verdict(record) != VERDICT_PROVED)
        append_labelled(out, "Note:", record_text(record, "note"));
}

static void append_closing(GString *out, const json_t *record) {
    if (record_verdict(record) == VERDICT_REFUTED)
        append_indented(out, 2, record_text(record, "detail"));
    append_position(out, record);
    append_standing(out, record);
    append_extent(out, record);
    blame_text_append(out, record);
    append_commands(out, record);
    append_labelled(out, "Saved as", record_text(record, "saved"));
    if (record_verdict(record) != VERDICT_PROVED)
        g_string_append_c(out, '\n');
}

void text_append_styled(GString *out, TextStyle style, const json_t *record) {
    g_autoptr(GString) closing = g_string_new(NULL);
    append_closing(closing, record);
    if (record_verdict(record) == VERDICT_REFUTED) {
        size_t taken =
            MIN(HEADING_AND_SUMMARY_LINES + style_count_lines(closing), MOST_REPORT_LINES);
        style_append_line(out, style, INK_FAULT, "%s", record_text(record, "message"));
        g_string_append(out, "  ");
        append_verdict(out, style, record);
        counterexample_text_append(out, style, json_object_get(record, "counterexample"),
                                   MOST_REPORT_LINES - taken);
    } else {
        append_verdict(out, style, record);
        append_indented(out, 2, record_text(record, "message"));
    }
    const json_t *proof = style.verbose ? json_object_get(record, "proof") : NULL;
    for (size_t i = 0; i < json_array_size(proof); i++)
        append_indented(out, 2, json_string_value(json_array_get(proof, i)));
    fold_text_append(out, record);
    stats_append_text(out, record);
    g_string_append(out, closing->str);
}

void text_append_known(GString *out, TextStyle style, const json_t *record) {
    g_autoptr(GString) subject = g_string_new(NULL);
    const char *note = record_text(record, "note");
    text_append_subject(subject, record);
    style_append_line(out, style, INK_FAINT, "known: %s (%s)%s%s", subject->str,
                      record_text(record, "verdict"), note ? ": " : "", note ? note : "");
}

char *text_headline(const json_t *record) {
    return g_strjoin(": ", record_text(record, "verdict"), record_text(record, "message"), NULL);
}

void text_append_warning(GString *out, const json_t *record) {
    fold_text_append_warnings(out, record);
    if (!json_is_true(json_object_get(record, "vacuous")) || json_object_get(record, "widths"))
        return;
    g_string_append(out, "warning: ");
    text_append_subject(out, record);
    g_string_append(out, ": the proof is vacuous: the source always has undefined behaviour\n");
}
