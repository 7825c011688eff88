// It relies on mlir-opt's layout: an operation, a label or the end of a region takes one line.
#include "checker/optimiser/mlir/names.h"

#include "ir/mlir/locations.h"

#include <string.h>

#define NAME_BYTES G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_$.-"

// An argument, or all the results of one operation.
typedef struct {
    const char *printed;
    unsigned count;
    TextList names; // one for all, or one for each; wishes until they are settled
    bool is_argument;
    bool is_derived; // from an operation with regions, none of whose results it need be
} Definition;

typedef struct Region Region;
struct Region {
    Region *parent;
    Definition *owner; // null if its operation has no results
    LIST(Definition *) definitions;
    GHashTable *by_printed, *taken;
};

typedef struct {
    Arena *arena;
    char **original;
    unsigned original_lines;
    GRegex *results, *argument, *value;
    LIST(Region *) regions; // each after its parent
    Region *current;
} Naming;

static void open_region(Naming *naming, Definition *owner) {
    Region *region = ARENA_NEW(naming->arena, Region);
    *region =
        (Region){naming->current, owner, .by_printed = g_hash_table_new(g_str_hash, g_str_equal),
                 .taken = g_hash_table_new(g_str_hash, g_str_equal)};
    LIST_PUSH(naming->arena, naming->regions, region);
    naming->current = region;
}

static const char *name_at(Naming *naming, const char *sigil) {
    return arena_strndup(naming->arena, sigil + 1, strspn(sigil + 1, NAME_BYTES));
}

// An argument's location is at its name, and an operation's just after those of its results.
static void wish(Naming *naming, Definition *definition, const char *location, bool has_regions) {
    Position at = mlir_location_in(naming->arena, location).position;
    const char *line =
        at.line && at.line <= naming->original_lines ? naming->original[at.line - 1] : "";
    if (!definition || !at.column || at.column > strlen(line))
        return;
    g_autoptr(GMatchInfo) match = NULL;
    int start = (int)at.column - 1, end = start + 1;
    if (line[start] != '%' &&
        !(g_regex_match_full(naming->results, line, start, 0, 0, &match, NULL) &&
          g_match_info_fetch_pos(match, 0, &start, &end)))
        return;
    for (int i = start; i < end; i++)
        if (line[i] == '%' && line[i + 1] && strchr(NAME_BYTES, line[i + 1]))
            LIST_PUSH(naming->arena, definition->names, name_at(naming, line + i));
    if (definition->names.count != definition->count)
        definition->names.count = MIN(definition->names.count, 1);
    definition->is_derived =
        !has_regions && !definition->is_argument && g_str_has_suffix(line, "{");
}

static Definition *define(Naming *naming, const char *sigil, bool is_argument) {
    Definition *definition = ARENA_NEW(naming->arena, Definition);
    *definition = (Definition){name_at(naming, sigil), .is_argument = is_argument};
    const char *after = sigil + 1 + strlen(definition->printed);
    bool is_group = !is_argument && *after == ':';
    definition->count = is_group ? (unsigned)g_ascii_strtoull(after + 1, NULL, 10) : 1;
    LIST_PUSH(naming->arena, naming->current->definitions, definition);
    g_hash_table_insert(naming->current->by_printed, (void *)definition->printed, definition);
    return definition;
}

static void define_arguments(Naming *naming, const char *line) {
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(naming->argument, line, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start;
        g_match_info_fetch_pos(match, 0, &start, NULL);
        g_autofree char *text = g_match_info_fetch(match, 0);
        wish(naming, define(naming, line + start, true), g_strrstr(text, " loc("), false);
    }
}

// Gives the region in which the line's names are looked up.
static Region *survey_line(Naming *naming, const char *line) {
    Region *region = naming->current;
    Definition *results = *line == '%' ? define(naming, line, false) : NULL;
    if (*line == '^') {
        define_arguments(naming, line);
    } else if (*line == '}' && region->parent) {
        naming->current = region->parent;
        if (g_str_equal(line, "}, {"))
            open_region(naming, region->owner);
        else
            wish(naming, region->owner, g_strrstr(line, " loc("), true);
    } else if (g_str_has_suffix(line, "({")) {
        open_region(naming, results);
    } else {
        wish(naming, results, g_strrstr(line, " loc("), false);
    }
    return region;
}

static bool is_taken(const Region *region, const char *name) {
    for (; region; region = region->parent)
        if (g_hash_table_contains(region->taken, name))
            return true;
    return false;
}

// No name hides another, so each use keeps its definition. `taken` has the last suffix of each.
static const char *claim(Naming *naming, Region *region, const char *wanted, bool needs_suffix) {
    const char *name = wanted;
    unsigned suffix = GPOINTER_TO_UINT(g_hash_table_lookup(region->taken, wanted));
    for (; needs_suffix || is_taken(region, name); needs_suffix = false)
        name = arena_printf(naming->arena, "%s%s_%u", g_ascii_isdigit(*wanted) ? "v" : "", wanted,
                            ++suffix);
    g_hash_table_insert(region->taken, (void *)name, NULL);
    if (g_hash_table_contains(region->taken, wanted))
        g_hash_table_insert(region->taken, (void *)wanted, GUINT_TO_POINTER(suffix));
    return name;
}

// Of the operations that came from one, the last stands for its result.
static void settle(Naming *naming, Region *region) {
    enum {
        ARGUMENTS,
        RESULTS,
        NAMELESS
    };
    uint32_t count = region->definitions.count;
    for (int turn = ARGUMENTS; turn <= NAMELESS; turn++)
        for (uint32_t i = 0; i < count; i++) {
            Definition *each = region->definitions.items[turn == RESULTS ? count - 1 - i : i];
            if (turn != (!each->names.count ? NAMELESS : each->is_argument ? ARGUMENTS : RESULTS))
                continue;
            if (turn == NAMELESS)
                LIST_PUSH(naming->arena, each->names, each->printed);
            for (uint32_t j = 0; j < each->names.count; j++)
                each->names.items[j] =
                    claim(naming, region, each->names.items[j], each->is_derived);
        }
}

// A name may have a count after a colon, or an index after a hash.
static gboolean append_renamed(const GMatchInfo *match, GString *out, void *scope) {
    g_autofree char *whole = g_match_info_fetch(match, 0), *printed = g_match_info_fetch(match, 1);
    const char *rest = whole + 1 + strlen(printed);
    const Definition *definition = NULL;
    for (const Region *region = scope; region && !definition; region = region->parent)
        definition = g_hash_table_lookup(region->by_printed, printed);
    guint64 index = *rest == '#' ? g_ascii_strtoull(rest + 1, NULL, 10) : 0;
    if (!definition || index >= definition->count)
        g_string_append_printf(out, "%%out.of.scope.%s%s", printed, rest);
    else if (definition->names.count == 1)
        g_string_append_printf(out, "%%%s%s", definition->names.items[0], rest);
    else if (*rest != ':')
        g_string_append_printf(out, "%%%s", definition->names.items[index]);
    else
        for (uint32_t i = 0; i < definition->names.count; i++)
            g_string_append_printf(out, "%s%%%s", i ? ", " : "", definition->names.items[i]);
    return FALSE;
}

// An operation has no value after its operands.
static void append_line(const Naming *naming, GString *out, const char *line, Region *region) {
    char first = line[strspn(line, " ")];
    size_t length = first == '^'                   ? strlen(line)
                    : first == '%' || first == '"' ? strcspn(line, ")")
                                                   : 0;
    g_autofree char *head = g_strndup(line, length);
    g_autofree char *renamed =
        g_regex_replace_eval(naming->value, head, -1, 0, 0, append_renamed, region, NULL);
    g_string_append(g_string_append(out, renamed), line + length);
}

char *mlir_restore_names(const char *printed, const char *original) {
    g_auto(GStrv) lines = g_strsplit(printed, "\n", -1), own = g_strsplit(original, "\n", -1);
    g_autoptr(GRegex) results = g_regex_new(
        "%[-\\w$.]+(:\\d+)?(\\s*,\\s*%[-\\w$.]+(:\\d+)?)*\\s*=\\s*$", G_REGEX_RAW, 0, NULL);
    g_autoptr(GRegex) argument =
        g_regex_new("%(?:[^%\"]++|" MLIR_STRING_PATTERN ")*+", G_REGEX_RAW, 0, NULL);
    g_autoptr(GRegex) value = g_regex_new(
        MLIR_STRING_PATTERN "(*SKIP)(*FAIL)|%([-\\w$.]+)(?:[:#]\\d+)?", G_REGEX_RAW, 0, NULL);
    Naming naming = {arena_new(), own, g_strv_length(own), results, argument, .value = value};
    open_region(&naming, NULL);
    Region **scopes = ARENA_ARRAY(naming.arena, Region *, g_strv_length(lines) + 1);
    for (size_t i = 0; lines[i]; i++)
        scopes[i] = survey_line(&naming, lines[i] + strspn(lines[i], " "));
    for (uint32_t i = 0; i < naming.regions.count; i++)
        settle(&naming, naming.regions.items[i]);
    GString *out = g_string_new(NULL);
    for (size_t i = 0; lines[i]; i++)
        append_line(&naming, g_string_append(out, i ? "\n" : ""), lines[i], scopes[i]);
    for (uint32_t i = 0; i < naming.regions.count; i++) {
        g_hash_table_unref(naming.regions.items[i]->by_printed);
        g_hash_table_unref(naming.regions.items[i]->taken);
    }
    arena_free(naming.arena);
    return g_string_free(out, FALSE);
}
