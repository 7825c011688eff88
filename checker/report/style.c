#include "checker/report/style.h"

#include <unistd.h>

bool style_allows_colour(int descriptor) {
    const char *refusal = g_getenv("NO_COLOR");
    return isatty(descriptor) && !(refusal && *refusal) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

G_GNUC_PRINTF(4, 0)
static void append(GString *out, TextStyle style, Ink ink, const char *format, va_list arguments) {
    static const char *const CODES[] = {[INK_STRONG] = "1",
                                        [INK_FAINT] = "2",
                                        [INK_FAULT] = "1;31",
                                        [INK_GOOD] = "32",
                                        [INK_DOUBT] = "33"};
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    for (char *at = text; *at; at++)
        if (g_ascii_iscntrl(*at) && *at != '\t')
            *at = '?';
    if (style.colour && ink != INK_PLAIN)
        g_string_append_printf(out, "\033[%sm%s\033[0m", CODES[ink], text);
    else
        g_string_append(out, text);
}

void style_append(GString *out, TextStyle style, Ink ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append(out, style, ink, format, arguments);
    va_end(arguments);
}

void style_append_line(GString *out, TextStyle style, Ink ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append(out, style, ink, format, arguments);
    va_end(arguments);
    g_string_append_c(out, '\n');
}

size_t style_count_lines(const GString *text) {
    size_t count = 0;
    for (size_t i = 0; i < text->len; i++)
        count += text->str[i] == '\n';
    return count;
}
