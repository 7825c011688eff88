#include "checker/reduce/patch.h"

#include "checker/reduce/reduction.h"
#include "checker/report/diff.h"
#include "ir/llvm/printer.h"

#include <string.h>

// Lines that stand next to each other, and those that replace them.
typedef struct {
    GPtrArray *removed, *added;
} Hunk;

struct Patch {
    char *function;
    char **before, **after; // the function's lines
    GArray *hunks;          // which point into those
    GString *declarations;  // of what only the target has
};

// All text goes through one printer, so that equal instructions have equal lines.
static char *print_definition(const Module *module, const char *name) {
    const Global *global = module ? module_find_global(module, name) : NULL;
    if (!global || !global->function || global->function->blocks.count == 0)
        return NULL;
    GString *text = g_string_new(NULL);
    llvm_print_function(text, global->function);
    return g_string_free(text, FALSE);
}

static char **lines_of(char *definition) {
    return g_regex_split_simple("\\n+", g_strchomp(definition), G_REGEX_RAW, 0);
}

static void clear_hunk(void *data) {
    Hunk *hunk = data;
    g_ptr_array_unref(hunk->removed);
    g_ptr_array_unref(hunk->added);
}

static GArray *find_hunks(char **before, char **after) {
    g_autoptr(GArray) diff = diff_lines(before, after);
    GArray *hunks = g_array_new(FALSE, FALSE, sizeof(Hunk));
    g_array_set_clear_func(hunks, clear_hunk);
    for (guint i = 0; i < diff->len; i++) {
        if (g_array_index(diff, DiffLine, i).kind == DIFF_KEPT)
            continue;
        Hunk hunk = {g_ptr_array_new(), g_ptr_array_new()};
        // New lines alone have no place, so they take the next line along. The last is always kept.
        for (; i < diff->len; i++) {
            DiffLine line = g_array_index(diff, DiffLine, i);
            if (line.kind == DIFF_KEPT && hunk.removed->len > 0)
                break;
            if (line.kind != DIFF_ADDED)
                g_ptr_array_add(hunk.removed, (char *)line.text);
            if (line.kind != DIFF_REMOVED)
                g_ptr_array_add(hunk.added, (char *)line.text);
        }
        g_array_append_val(hunks, hunk);
    }
    return hunks;
}

static GString *new_declarations(const Module *source, const Module *target) {
    GString *text = g_string_new(NULL);
    for (uint32_t i = 0; i < target->globals.count; i++) {
        const Global *global = target->globals.items[i];
        if (global->function && !module_find_global(source, global->address.name))
            llvm_print_function(text, global->function);
    }
    return text;
}

Patch *patch_new(GBytes *source, GBytes *target, const char *function) {
    Module *old = module_of_bytes(source), *new = module_of_bytes(target);
    g_autofree char *before = print_definition(old, function);
    g_autofree char *after = print_definition(new, function);
    Patch *patch = NULL;
    if (before && after) {
        patch = g_new(Patch, 1);
        *patch = (Patch){g_strdup(function), lines_of(before), lines_of(after),
                         .declarations = new_declarations(old, new)};
        patch->hunks = find_hunks(patch->before, patch->after);
    }
    g_clear_pointer(&old, module_free);
    g_clear_pointer(&new, module_free);
    return patch;
}

void patch_free(Patch *patch) {
    g_free(patch->function);
    g_strfreev(patch->before);
    g_strfreev(patch->after);
    g_array_unref(patch->hunks);
    g_string_free(patch->declarations, TRUE);
    g_free(patch);
}

static char **find_run(char **lines, const GPtrArray *run) {
    for (; *lines; lines++) {
        guint matched = 0;
        while (matched < run->len && g_strcmp0(lines[matched], run->pdata[matched]) == 0)
            matched++;
        if (matched == run->len)
            return lines;
    }
    return NULL;
}

// Whether each of the lines defines a value that `definition` does not have.
static bool defines_only_absent_values(const GPtrArray *lines, const char *definition) {
    for (guint i = 0; i < lines->len; i++) {
        const char *line = lines->pdata[i], *equals = strstr(line, " = ");
        g_autofree char *start =
            equals ? g_strndup(line, (size_t)(equals - line) + strlen(" = ")) : NULL;
        if (!start || !g_str_has_prefix(line, "  %") || strstr(definition, start))
            return false;
    }
    return true;
}

// A hunk may be left out only if it edits values that are gone. Any other may be what makes up for
// a second hunk.
static bool apply_hunks(const Patch *patch, char *definition, GString *out) {
    g_auto(GStrv) lines = lines_of(definition);
    char **rest = lines;
    for (guint i = 0; i < patch->hunks->len; i++) {
        Hunk hunk = g_array_index(patch->hunks, Hunk, i);
        char **run = find_run(rest, hunk.removed);
        if (!run && defines_only_absent_values(hunk.removed, definition) &&
            defines_only_absent_values(hunk.added, definition))
            continue;
        if (!run)
            return false;
        for (; rest < run; rest++)
            g_string_append_printf(out, "%s\n", *rest);
        for (guint j = 0; j < hunk.added->len; j++)
            g_string_append_printf(out, "%s\n", (const char *)hunk.added->pdata[j]);
        rest += hunk.removed->len;
    }
    for (; *rest; rest++)
        g_string_append_printf(out, "%s\n", *rest);
    return true;
}

GBytes *patch_apply(const Patch *patch, GBytes *source) {
    Module *module = module_of_bytes(source);
    if (!module)
        return NULL;
    g_autofree char *definition = print_definition(module, patch->function);
    g_autoptr(GString) text = g_string_new(NULL), patched = g_string_new(NULL);
    llvm_print_module(text, module);
    module_free(module);
    if (!definition || !apply_hunks(patch, definition, patched))
        return NULL;
    g_string_replace(text, definition, g_strchomp(patched->str), 1);
    g_string_append(text, patch->declarations->str);
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

GBytes *patch_prepare(GBytes *module) {
    Module *read = module_of_bytes(module);
    if (!read)
        return NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    llvm_print_module(text, read);
    module_free(read);
    g_autoptr(GRegex) numbered = g_regex_new("\"[^\"]*\"(*SKIP)(*FAIL)|(?<=%)\\d+\\b|^\\d+(?=:)",
                                             G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    char *named = g_regex_replace(numbered, text->str, -1, 0, "t.\\0", 0, NULL);
    return named ? g_bytes_new_take(named, strlen(named)) : NULL;
}
