#include "checker/optimiser/selection.h"

#include <string.h>

// MLIR's options, in braces, may hold anything.
static size_t element_length(const char *text) {
    size_t length = 0;
    for (int depth = 0; text[length] && (depth > 0 || !strchr(",()", text[length])); length++)
        depth += (text[length] == '{') - (text[length] == '}');
    return length;
}

char **selection_passes(const char *pipeline) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const char *rest = pipeline; *rest; rest += *rest != '\0') {
        g_autofree char *name = g_strndup(rest, element_length(rest));
        rest += strlen(name);
        if (*name && *rest != '(')
            g_strv_builder_add(builder, name);
    }
    return g_strv_builder_end(builder);
}

static void open_element(GString *out) {
    if (out->len > 0 && out->str[out->len - 1] != '(')
        g_string_append_c(out, ',');
}

char *selection_replace(const char *pipeline, const char *const *passes) {
    GString *out = g_string_new(NULL);
    g_autoptr(GArray) adaptors =
        g_array_new(FALSE, FALSE, sizeof(gsize)); // where each open one starts
    for (const char *rest = pipeline; *rest; rest += *rest != '\0') {
        size_t length = element_length(rest);
        if (rest[length] == '(') {
            g_array_append_val(adaptors, out->len);
            open_element(out);
            g_string_append_len(out, rest, (gssize)length + 1);
        } else if (length > 0 && **passes++) {
            open_element(out);
            g_string_append(out, passes[-1]);
        }
        rest += length;
        if (*rest == ')' && adaptors->len > 0) {
            if (out->str[out->len - 1] == '(')
                g_string_truncate(out, g_array_index(adaptors, gsize, adaptors->len - 1));
            else
                g_string_append_c(out, ')');
            g_array_set_size(adaptors, adaptors->len - 1);
        }
    }
    return g_string_free(out, FALSE);
}

char *selection_keep(const char *pipeline, const bool *kept) {
    g_auto(GStrv) passes = selection_passes(pipeline);
    for (unsigned i = 0; passes[i]; i++)
        if (!kept[i])
            *passes[i] = '\0';
    return selection_replace(pipeline, (const char *const *)passes);
}

void selection_minimise(bool *kept, unsigned count, bool (*suffices)(const bool *, void *),
                        void *data) {
    g_autofree unsigned *dropped = g_new(unsigned, count);
    unsigned left = 0;
    for (unsigned i = 0; i < count; i++)
        left += kept[i];
    for (unsigned chunk = left; chunk > 0; chunk = MIN(chunk / 2, left)) {
        for (unsigned next = 0; next < count;) {
            unsigned taken = 0;
            for (; next < count && taken < chunk; next++) {
                if (kept[next])
                    dropped[taken++] = next;
                kept[next] = false;
            }
            if (taken > 0 && suffices(kept, data))
                left -= taken;
            else
                while (taken > 0)
                    kept[dropped[--taken]] = true;
        }
    }
}
