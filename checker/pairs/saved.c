#include "checker/pairs/saved.h"

#include "checker/jobs/process.h"
#include "ir/llvm/plain.h"

#include <string.h>

// Each follows the mark of a comment and a space.
static const char TITLE[] = "Saved by assay.", OPTIONS[] = "Options: ", REJECTION[] = "Rejected: ",
                  CRASH_COMMAND[] = "Fails under: ", SOURCE_MARK[] = "==== assay: source ====",
                  TARGET_MARK[] = "==== assay: target ====";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

typedef struct {
    const char *start, *end;
} Span;

static bool starts_with(Span span, const char *prefix) {
    return (size_t)(span.end - span.start) >= strlen(prefix) &&
           memcmp(span.start, prefix, strlen(prefix)) == 0;
}

// Moves past the label, if the line is a comment that starts with it.
static bool take_label(Span *line, const char *label) {
    Span rest = *line;
    rest.start += starts_with(rest, "; ")    ? strlen("; ")
                  : starts_with(rest, "// ") ? strlen("// ")
                                             : 0;
    if (rest.start == line->start || !starts_with(rest, label))
        return false;
    line->start = rest.start + strlen(label);
    return true;
}

static bool has_label(Span line, const char *label) {
    return take_label(&line, label);
}

static Span span_of(GBytes *text) {
    size_t size;
    const char *bytes = g_bytes_get_data(text, &size);
    Span span = size ? (Span){bytes, bytes + size} : (Span){TITLE, TITLE};
    if (starts_with(span, BYTE_ORDER_MARK))
        span.start += strlen(BYTE_ORDER_MARK);
    return span;
}

// With its end.
static Span take_line(Span *rest) {
    const char *end = memchr(rest->start, '\n', (size_t)(rest->end - rest->start));
    Span line = {rest->start, end ? end + 1 : rest->end};
    rest->start = line.end;
    return line;
}

// Escaped, so that no text can leave its line.
static void print_field(GString *out, const char *lead, const char *label, const char *value) {
    g_autofree char *escaped = value ? g_strescape(value, "\"") : NULL;
    if (escaped)
        g_string_append_printf(out, "%s %s%s\n", lead, label, escaped);
}

static void print_side(GString *out, const char *lead, const char *mark, GBytes *text) {
    Span span = span_of(text);
    while (starts_with(span, "\n"))
        span.start++;
    g_string_append_printf(out, "\n%s %s\n", lead, mark);
    g_string_append_len(out, span.start, span.end - span.start);
    if (out->str[out->len - 1] != '\n')
        g_string_append_c(out, '\n');
}

GString *saved_pair_print(const SavedPair *pair, const char *lead, const char *comment) {
    GString *out = g_string_new(NULL);
    g_string_printf(out, "%s %s", lead, TITLE);
    g_string_append(
        out, pair->crash_command ? "\n" : " `assay check` on this file repeats the verdict.\n");
    g_autofree char *options = process_command_line(pair->options, "-");
    print_field(out, lead, OPTIONS, options);
    print_field(out, lead, REJECTION, pair->rejection);
    print_field(out, lead, CRASH_COMMAND, pair->crash_command);
    g_string_append_printf(out, "%s\n", lead);
    // Indented, so that no line of it passes for a field.
    g_auto(GStrv) lines = g_strsplit_set(comment, "\r\n", -1);
    for (char **line = lines; *line; line++)
        if (**line)
            g_string_append_printf(out, "%s   %s\n", lead, *line);
    print_side(out, lead, SOURCE_MARK, pair->source);
    if (pair->target)
        print_side(out, lead, TARGET_MARK, pair->target);
    return out;
}

static void read_field(Span line, const char *label, char **value) {
    if (*value || !take_label(&line, label))
        return;
    g_autofree char *escaped = g_strchomp(g_strndup(line.start, (size_t)(line.end - line.start)));
    size_t length = strlen(escaped), backslashes = 0;
    while (backslashes < length && escaped[length - backslashes - 1] == '\\')
        backslashes++;
    // GLib complains of an escape that is cut short.
    escaped[length - backslashes % 2] = '\0';
    *value = g_strcompress(escaped);
}

static GBytes *side_at(Span side, unsigned lines_before) {
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < lines_before; i++)
        g_string_append_c(text, '\n');
    return g_string_free_to_bytes(g_string_append_len(text, side.start, side.end - side.start));
}

bool saved_pair_read(GBytes *file, SavedPair *pair) {
    *pair = (SavedPair){0};
    g_autoptr(GBytes) plain = llvm_plain_text(file);
    Span rest = span_of(plain), line;
    unsigned lines = 0;
    for (; rest.start < rest.end && g_ascii_isspace(*rest.start); rest.start++)
        lines += *rest.start == '\n';
    if (!has_label(rest, TITLE))
        return false;
    g_autofree char *options = NULL;
    do {
        if (rest.start == rest.end)
            return false;
        line = take_line(&rest);
        lines++;
        read_field(line, OPTIONS, &options);
        read_field(line, REJECTION, &pair->rejection);
        read_field(line, CRASH_COMMAND, &pair->crash_command);
    } while (!has_label(line, SOURCE_MARK));

    Span source = rest;
    unsigned source_lines_before = lines;
    while (rest.start < rest.end && !pair->target) {
        line = take_line(&rest);
        lines++;
        if (has_label(line, TARGET_MARK)) {
            source.end = line.start;
            pair->target = side_at(rest, lines);
        }
    }
    pair->source = side_at(source, source_lines_before);
    // Words that do not split stay one word, which is then refused as an option.
    if (options && *options && !g_shell_parse_argv(options, NULL, &pair->options, NULL))
        pair->options = g_strdupv((char *[]){options, NULL});
    return true;
}

void saved_pair_clear(SavedPair *pair) {
    g_bytes_unref(pair->source);
    g_bytes_unref(pair->target);
    g_strfreev(pair->options);
    g_free(pair->rejection);
    g_free(pair->crash_command);
    *pair = (SavedPair){0};
}
