#include "checker/optimiser/messages.h"

#include <string.h>

enum {
    DIGEST_LINES = 12,
    DIGEST_COLUMNS = 200
};

bool messages_reject_output(const char *errors) {
    return strstr(errors, "Broken module found") || strstr(errors, "Broken function found");
}

bool messages_refuse_nesting(const char *errors) {
    return strstr(errors, "LLVM ERROR") && strstr(errors, "requires MemorySSA");
}

bool messages_ignore_plugin(const char *errors) {
    return strstr(errors, "Request ignored") || strstr(errors, "request ignored");
}

// "/usr/bin/opt: unknown pass" without the program, which the caller names in its own way.
static const char *without_program(const char *line) {
    const char *colon = strstr(line, ": ");
    if (!colon)
        return line;
    g_autofree char *prefix = g_strndup(line, (size_t)(colon - line));
    g_autofree char *program = g_path_get_basename(prefix);
    bool is_program = g_str_has_prefix(program, "opt") || g_str_has_prefix(program, "mlir-opt") ||
                      g_str_has_prefix(program, "llvm-dis");
    return is_program ? colon + 2 : line;
}

static bool is_boilerplate(const char *line) {
    return !*line || g_str_has_prefix(line, "PLEASE submit") ||
           g_str_has_prefix(line, "Stack dump") || strstr(line, "Program arguments:");
}

char *messages_cause(const ProcessResult *result) {
    g_auto(GStrv) lines = g_strsplit(result->errors, "\n", -1);
    bool crashed = result->ending.kind != ENDING_EXIT;
    for (char **line = lines; *line; line++) {
        if (is_boilerplate(g_strstrip(*line)) || strstr(*line, "warning: "))
            continue;
        if (!crashed || strstr(*line, "ERROR") || strstr(*line, "error"))
            return g_strdup(without_program(*line));
    }
    return ending_describe(result->ending, "it");
}

// "#3 0x7f..." with a symbolizer, "3  libLLVM.so 0x7f..." without.
static bool is_stack_frame(const char *line) {
    const char *start = line + strspn(line, " #");
    return g_ascii_isdigit(*start) && start[strspn(start, G_CSET_DIGITS)] == ' ' &&
           strstr(start, " 0x");
}

char *messages_digest(const char *errors) {
    g_auto(GStrv) lines = g_strsplit(errors, "\n", -1);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (char **line = lines; *line; line++)
        if (!is_boilerplate(*line) && !is_stack_frame(*line))
            g_ptr_array_add(kept, *line);
    // The cause comes last, after whatever debugging output was asked for.
    GString *digest = g_string_new(NULL);
    for (guint i = kept->len - MIN(kept->len, DIGEST_LINES); i < kept->len; i++) {
        g_autofree char *line =
            g_utf8_make_valid(kept->pdata[i], (gssize)MIN(strlen(kept->pdata[i]), DIGEST_COLUMNS));
        g_string_append_printf(digest, "%s%s", digest->len ? "\n" : "", line);
    }
    return g_string_free(digest, FALSE);
}

char *messages_about_input(const ProcessResult *result, const char *path) {
    static const char STANDARD_INPUT[] = "<stdin>";
    g_autofree char *digest = messages_digest(result->errors);
    const char *message = without_program(digest);
    if (g_str_has_prefix(message, STANDARD_INPUT))
        return g_strconcat(path, message + strlen(STANDARD_INPUT), NULL);
    // The verifier lists the faults first, and ends with a line that names no cause.
    char *last_line = strrchr(digest, '\n');
    if (last_line && strstr(last_line, "input module is broken")) {
        *last_line = '\0';
        return g_strdup_printf("%s: error: %s", path, digest);
    }
    g_autofree char *cause = messages_cause(result);
    return g_strdup_printf("%s: %s", path, cause);
}
