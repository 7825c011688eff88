#include "checker/lit/script.h"

#include <string.h>

enum {
    // Definitions that name each other can double a line again and again.
    LONGEST_LINE = 1 << 16
};

typedef struct {
    char *name, *value;
} Substitution;

typedef struct {
    Script script;
    Features *features;
    GArray *substitutions; // in the order in which they are applied
    char *keyword;         // of the directive that is being continued, or null
    GString *text;
    unsigned line;
    char *fault; // of a condition; it holds for every line
} Reading;

static void clear_substitution(void *data) {
    g_free(((Substitution *)data)->name);
    g_free(((Substitution *)data)->value);
}

static void clear_line(void *data) {
    g_free(((RunLine *)data)->text);
    g_free(((RunLine *)data)->fault);
}

static bool split_substitution(const char *text, Substitution *substitution) {
    const char *equals = strchr(text, '=');
    if (!equals)
        return false;
    g_autofree char *name = g_strstrip(g_strndup(text, (size_t)(equals - text)));
    *substitution = (Substitution){g_strconcat(*name == '%' ? "" : "%", name, NULL),
                                   g_strstrip(g_strdup(equals + 1))};
    return true;
}

static int longest_first(const void *left, const void *right) {
    return (int)strlen(((const Substitution *)right)->name) -
           (int)strlen(((const Substitution *)left)->name);
}

// A new definition goes first, so that its value may use the older ones.
static void define(Reading *reading, const char *text) {
    Substitution new;
    if (!split_substitution(text, &new))
        return;
    for (guint i = 0; i < reading->substitutions->len; i++) {
        Substitution *old = &g_array_index(reading->substitutions, Substitution, i);
        if (strcmp(old->name, new.name) == 0) {
            clear_substitution(old);
            *old = new;
            return;
        }
    }
    g_array_prepend_val(reading->substitutions, new);
}

// `%opt` is not the start of `%options`.
static bool substitute(GString *text, const Substitution *substitution) {
    size_t length = strlen(substitution->name);
    for (size_t from = 0; text->len < LONGEST_LINE;) {
        const char *found = strstr(text->str + from, substitution->name);
        if (!found)
            return true;
        from = (size_t)(found - text->str);
        if (g_ascii_isalnum(found[length - 1]) &&
            (g_ascii_isalnum(found[length]) || found[length] == '_')) {
            from += length;
            continue;
        }
        g_string_insert(g_string_erase(text, (gssize)from, (gssize)length), (gssize)from,
                        substitution->value);
        from += strlen(substitution->value);
    }
    return false;
}

// Resolves each `%if condition %{ a %} %else %{ b %}`, the innermost first.
static bool choose_branches(GString *text, Features *features) {
    if (!strstr(text->str, "%if"))
        return true;
    g_autoptr(GRegex) choice =
        g_regex_new("%if\\s([^%]*)%\\{((?:(?!%if\\s|%\\}).)*+)%\\}"
                    "(?:\\s*%else\\s*%\\{((?:(?!%if\\s|%\\}).)*+)%\\}|(?!\\s*%else))",
                    G_REGEX_RAW, 0, NULL);
    for (;;) {
        g_autoptr(GMatchInfo) match = NULL;
        int start, end;
        if (!g_regex_match(choice, text->str, 0, &match))
            return true;
        g_autofree char *expression = g_match_info_fetch(match, 1);
        Condition condition = features_evaluate(features, expression);
        if (condition == CONDITION_MALFORMED)
            return false;
        g_autofree char *branch = g_match_info_fetch(match, condition == CONDITION_TRUE ? 2 : 3);
        g_match_info_fetch_pos(match, 0, &start, &end);
        g_string_insert(g_string_erase(text, start, end - start), start, branch ? branch : "");
    }
}

static void add_run_line(Reading *reading, const char *fault) {
    GString *text = g_string_new(reading->text->str);
    if (text->len < LONGEST_LINE)
        g_string_replace(text, "%%", SCRIPT_PERCENT, 0);
    for (guint i = 0; i < reading->substitutions->len; i++)
        if (!substitute(text, &g_array_index(reading->substitutions, Substitution, i)))
            break;
    if (text->len >= LONGEST_LINE) {
        fault = "a line of more than 64 KB";
        g_string_assign(text, "opt");
    } else if (!choose_branches(text, reading->features)) {
        fault = "a malformed %if";
    }
    RunLine line = {reading->line, g_string_free(text, FALSE), g_strdup(fault)};
    g_array_append_val(reading->script.lines, line);
}

static void add_conditions(Reading *reading) {
    bool must_hold = strcmp(reading->keyword, "REQUIRES") == 0;
    g_auto(GStrv) expressions = g_strsplit(reading->text->str, ",", -1);
    for (char **each = expressions; *each && !reading->script.exclusion; each++) {
        if (!*g_strstrip(*each))
            continue;
        Condition condition = strcmp(*each, "*") == 0 && !must_hold
                                  ? CONDITION_TRUE
                                  : features_evaluate(reading->features, *each);
        if (condition == CONDITION_MALFORMED && !reading->fault)
            reading->fault = g_strdup_printf("the malformed %s: %s", reading->keyword, *each);
        else if (condition == (must_hold ? CONDITION_FALSE : CONDITION_TRUE))
            reading->script.exclusion = g_strdup_printf("%s: %s", reading->keyword, *each);
    }
}

static void finish_directive(Reading *reading, const char *fault) {
    if (strcmp(reading->keyword, "RUN") == 0)
        add_run_line(reading, fault);
    else if (g_str_has_suffix(reading->keyword, "DEFINE"))
        define(reading, reading->text->str);
    else
        add_conditions(reading);
    g_clear_pointer(&reading->keyword, g_free);
    g_string_truncate(reading->text, 0);
}

static const char UNFINISHED[] = "a backslash that no RUN line follows";

static void take_directive(Reading *reading, const char *keyword, char *text, unsigned line) {
    if (reading->keyword && strcmp(reading->keyword, keyword) != 0)
        finish_directive(reading, UNFINISHED);
    if (!reading->keyword) {
        reading->keyword = g_strdup(keyword);
        reading->line = line;
    }
    size_t length = strlen(g_strstrip(text));
    bool continues = length > 0 && text[length - 1] == '\\';
    g_string_append_len(reading->text, text, (gssize)(length - continues));
    if (continues)
        g_string_append_c(reading->text, ' ');
    else
        finish_directive(reading, NULL);
}

// As lit does, it takes the first keyword on a line, wherever that stands.
static void read_directives(Reading *reading, const char *bytes, size_t size) {
    g_autoptr(GRegex) directive =
        g_regex_new("(RUN|XFAIL|REQUIRES|UNSUPPORTED|REDEFINE|DEFINE):([^\\n]*)|END\\.[ \\t\\r]*$",
                    G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    unsigned line = 1;
    int counted = 0, start;
    for (g_regex_match_full(directive, bytes, (gssize)size, 0, 0, &match, NULL);
         g_match_info_matches(match) && g_match_info_get_match_count(match) > 1;
         g_match_info_next(match, NULL)) {
        for (g_match_info_fetch_pos(match, 0, &start, NULL); counted < start; counted++)
            line += bytes[counted] == '\n';
        g_autofree char *keyword = g_match_info_fetch(match, 1),
                        *text = g_match_info_fetch(match, 2);
        take_directive(reading, keyword, text, line);
    }
    if (reading->keyword)
        finish_directive(reading, UNFINISHED);
}

Script script_read(GBytes *file, char *const *substitutions, Features *features) {
    g_autoptr(GArray) known = g_array_new(FALSE, FALSE, sizeof(Substitution));
    g_autoptr(GString) text = g_string_new(NULL);
    Reading reading = {
        {g_array_new(FALSE, FALSE, sizeof(RunLine)), NULL}, features, known, .text = text};
    g_array_set_clear_func(known, clear_substitution);
    g_array_set_clear_func(reading.script.lines, clear_line);
    for (char *const *each = substitutions; each && *each; each++)
        define(&reading, *each);
    g_array_sort(known, longest_first);

    size_t size;
    const char *bytes = g_bytes_get_data(file, &size);
    read_directives(&reading, size ? bytes : "", size);
    for (guint i = 0; reading.fault && i < reading.script.lines->len; i++) {
        RunLine *line = &g_array_index(reading.script.lines, RunLine, i);
        g_free(line->fault);
        line->fault = g_strdup(reading.fault);
    }
    g_free(reading.fault);
    return reading.script;
}

void script_clear(Script *script) {
    g_array_unref(script->lines);
    g_free(script->exclusion);
}
