#include "checker/report/location.h"

#include "checker/input.h"
#include "checker/report/record.h"

unsigned location_line(const json_t *record) {
    const char *path = record_text(record, "file"), *name = record_subject(record);
    Input input;
    if (!name || !g_file_test(path, G_FILE_TEST_IS_REGULAR) || !input_read(&input, path))
        return 1;
    g_autofree char *literal = g_regex_escape_string(name, -1);
    g_autofree char *pattern = g_strdup_printf(record_text(record, "function")
                                                   ? "^[^;\\w\\n]*define\\b[^@]*@\"?%s\"?\\s*\\("
                                                   : "^\\h*@\"?%s\"?\\s*=",
                                               literal);
    g_autoptr(GRegex) definition = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    size_t size;
    const char *text = g_bytes_get_data(input.bytes, &size);
    int start = 0;
    if (definition && size > 0 &&
        g_regex_match_full(definition, text, (gssize)size, 0, 0, &match, NULL))
        g_match_info_fetch_pos(match, 0, &start, NULL);
    unsigned line = 1;
    for (int i = 0; i < start; i++)
        line += text[i] == '\n';
    input_clear(&input);
    return line;
}
