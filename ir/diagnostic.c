#include "ir/diagnostic.h"

#include <string.h>

// How much of a long line is shown on each side of the caret.
enum {
    CONTEXT_BYTES = 160
};

static const char *find_line(const Module *module, uint32_t line) {
    const char *start = module->text, *end = module->text + module->size;
    for (; line > 1; line--) {
        const char *newline = memchr(start, '\n', (size_t)(end - start));
        if (!newline)
            return end;
        start = newline + 1;
    }
    return start;
}

// Control characters and broken UTF-8 would garble a terminal or a JSON record.
static void append_shown(GString *out, const char *bytes, size_t size) {
    char *valid = g_utf8_make_valid(bytes, (gssize)size);
    for (const char *c = valid; *c; c++)
        g_string_append_c(out, g_ascii_iscntrl(*c) && *c != '\t' ? '?' : *c);
    g_free(valid);
}

static void append_excerpt(GString *out, const Module *module, Position position) {
    const char *line = find_line(module, position.line);
    size_t length = strcspn(line, "\n");
    size_t caret = MIN(position.column ? position.column - 1 : 0, length);
    size_t first = caret > CONTEXT_BYTES ? caret - CONTEXT_BYTES : 0;
    size_t start = out->len;
    append_shown(out, line + first, caret - first);
    GString *indent = g_string_new(NULL);
    for (const char *c = out->str + start; *c; c = g_utf8_next_char(c))
        g_string_append_c(indent, *c == '\t' ? '\t' : ' ');
    append_shown(out, line + caret, MIN(length - caret, CONTEXT_BYTES));
    g_string_append_printf(out, "\n%s^", indent->str);
    g_string_free(indent, TRUE);
}

void diagnostic_set(Diagnostic *diagnostic, const Module *module, Position position,
                    const char *message) {
    GString *shown = g_string_new(NULL);
    append_shown(shown, message, strlen(message));
    GString *out = g_string_new(NULL);
    g_string_printf(out, "%s:%u:%u: error: %s\n", module->path, position.line, position.column,
                    shown->str);
    append_excerpt(out, module, position);
    diagnostic_clear(diagnostic);
    *diagnostic = (Diagnostic){position, g_string_free(shown, FALSE), g_string_free(out, FALSE)};
}

void diagnostic_clear(Diagnostic *diagnostic) {
    g_free(diagnostic->message);
    g_free(diagnostic->rendered);
    *diagnostic = (Diagnostic){0};
}
