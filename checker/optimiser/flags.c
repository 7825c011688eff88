#include "checker/optimiser/flags.h"

#include <glib.h>
#include <string.h>

char *flags_as_pipeline(const char *passes, const char *opening, const char *closing) {
    g_auto(GStrv) words = NULL;
    if (passes[strspn(passes, " ")] != '-' || !g_shell_parse_argv(passes, NULL, &words, NULL))
        return g_strstrip(g_strdup(passes));
    GString *out = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        const char *name = *word + strspn(*word, "-"), *value = strchr(name, '=');
        g_string_append_printf(out, "%s%.*s", out->len ? "," : "", (int)strcspn(name, "="), name);
        if (value || (word[1] && *word[1] != '-'))
            g_string_append_printf(out, "%s%s%s", opening, value ? value + 1 : *++word, closing);
    }
    return g_string_free(out, FALSE);
}
