#include "checker/report/location.h"

#include "checker/input.h"
#include "checker/report/record.h"

#include <string.h>

// As LLVM IR, MLIR's two forms, SPIR-V and GLSL define it. MLIR's symbols may have their module's
// number before them.
static char *pattern_of_function(const char *name) {
    const char *scope = strstr(name, "::");
    g_autofree char *literal = g_regex_escape_string(name, -1);
    g_autofree char *own = g_regex_escape_string(scope ? scope + 2 : name, -1);
    return g_strdup_printf("^[^;\\w\\n]*define\\b[^@]*@\"?%s\"?\\s*\\("
                           "|^\\h*[\\w.]*func\\b[^@\\n]*@\"?%s\"?\\s*\\("
                           "|^(?!\\h*//).*sym_name = \"%s\""
                           "|^\\h*OpEntryPoint\\b[^\"\\n]*\"%s\""
                           "|^\\h*void\\s+%s\\s*\\(",
                           literal, own, own, literal, literal);
}

static char *pattern_of(const json_t *record, const char *name) {
    g_autofree char *literal = g_regex_escape_string(name, -1);
    return record_text(record, "function") ? pattern_of_function(name)
                                           : g_strdup_printf("^\\h*@\"?%s\"?\\s*=", literal);
}

unsigned location_line(const json_t *record) {
    const char *path = record_text(record, "file"), *name = record_subject(record);
    unsigned first = (unsigned)MAX(json_integer_value(json_object_get(record, "part_line")), 1);
    Input input;
    if (!name || !g_file_test(path, G_FILE_TEST_IS_REGULAR) || !input_read(&input, path))
        return first;
    g_autofree char *text = text_of_bytes(input.bytes), *pattern = pattern_of(record, name);
    input_clear(&input);
    g_autoptr(GRegex) definition = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    unsigned line = 1;
    int at = 0, start = 0;
    for (; line < first && text[at]; at++)
        line += text[at] == '\n';
    if (definition && g_regex_match_full(definition, text, -1, at, 0, &match, NULL))
        g_match_info_fetch_pos(match, 0, &start, NULL);
    for (; at < start; at++)
        line += text[at] == '\n';
    return line;
}
