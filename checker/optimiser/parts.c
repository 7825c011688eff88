#include "checker/optimiser/parts.h"

#include "ir/llvm/plain.h"

#include <string.h>

typedef struct {
    const Driver *driver;
    const char *path;
    GArray *parts;
    GHashTable *counts; // of the names so far
} Splitting;

static void clear_part(void *data) {
    Part *part = data;
    g_free(part->name);
    g_bytes_unref(part->text);
    g_free(part->feed);
}

static char *name_of(Splitting *splitting, const char *code) {
    const char *start = strchr(code, '@');
    char *symbol = start ? g_strndup(start, strcspn(start, " \t\n(<{:")) : g_strdup("module");
    unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(splitting->counts, symbol)) + 1;
    g_hash_table_replace(splitting->counts, symbol, GUINT_TO_POINTER(count));
    return count > 1 ? g_strdup_printf("%s#%u", symbol, count) : g_strdup(symbol);
}

static char *feed_of(const char *path, unsigned first, unsigned last) {
    g_autofree char *range = g_strdup_printf("%u,%up", first, last);
    return g_str_equal(path, "-")
               ? NULL
               : process_command_line((char *[]){"sed", "-n", range, NULL}, path);
}

// Lines count from 0, and `end` is past the last.
static void add_part(Splitting *splitting, char **lines, unsigned start, unsigned end) {
    g_autoptr(GString) text = g_string_new(NULL), code = g_string_new(NULL);
    for (unsigned i = 0; i < end; i++) {
        const char *line = i < start ? "" : lines[i], *content = line + strspn(line, " \t");
        g_string_append_c(g_string_append(text, line), '\n');
        if (*content && !g_str_has_prefix(content, splitting->driver->comment))
            g_string_append_c(g_string_append(code, content), '\n');
    }
    if (code->len == 0)
        return;
    Part part = {name_of(splitting, code->str), start + 1, g_bytes_new(text->str, text->len),
                 feed_of(splitting->path, start + 1, end), strstr(text->str, "expected-error")};
    g_array_append_val(splitting->parts, part);
}

GArray *parts_of(const Driver *driver, const Input *input) {
    if (!driver->part_mark || !input->bytes)
        return NULL;
    g_autoptr(GBytes) plain = llvm_plain_text(input->bytes);
    g_autofree char *text = text_of_bytes(plain);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Part));
    g_array_set_clear_func(parts, clear_part);
    Splitting splitting = {driver, input->path, parts, counts};
    unsigned start = 0, end = 0;
    for (; lines[end]; end++) {
        g_autofree char *line = g_strstrip(g_strdup(lines[end]));
        if (!g_str_equal(line, driver->part_mark))
            continue;
        add_part(&splitting, lines, start, end);
        start = end + 1;
    }
    // Bytecode may hold any line.
    if (start == 0 || strlen(text) < g_bytes_get_size(plain))
        return NULL;
    add_part(&splitting, lines, start, end);
    return g_steal_pointer(&parts);
}
