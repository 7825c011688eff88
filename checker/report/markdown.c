#include "checker/report/markdown.h"

#include <string.h>

// The fence is longer than any run of backquotes in the text, so the text stays text.
void markdown_append_block(GString *out, const char *lead, const char *language, const char *text) {
    if (!text)
        return;
    g_autoptr(GString) fence = g_string_new("```");
    while (strstr(text, fence->str))
        g_string_append_c(fence, '`');
    g_autofree char *trimmed = g_strchomp(g_strdup(text));
    g_string_append_printf(out, "\n%s\n\n%s%s\n%s\n%s\n", lead, fence->str, language, trimmed,
                           fence->str);
}
