#include "checker/report/lines.h"

#include "checker/report/record.h"

#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static bool is_blank(const char *text, size_t size) {
    while (size > 0 && g_ascii_isspace(text[size - 1]))
        size--;
    return size == 0;
}

static const char *objection(const json_t *line) {
    json_int_t schema = json_integer_value(json_object_get(line, "schema"));
    Verdict verdict;
    if (schema < 1)
        return "not a record of assay's: it has no \"schema\"";
    if (schema > RECORD_SCHEMA)
        return "its schema is that of a later release of assay";
    if (record_text(line, "event"))
        return NULL;
    if (!record_text(line, "file"))
        return "the record has no \"file\"";
    return verdict_parse(record_text(line, "verdict"), &verdict) ? NULL
                                                                 : "the record has no verdict";
}

static json_t *parse(const Lines *lines, const char *text, size_t size, char **error) {
    json_error_t fault;
    json_t *line = json_loadb(text, size, 0, &fault);
    const char *wrong = line ? objection(line) : "the line is cut short, or is not JSON";
    if (!wrong)
        return line;
    *error = g_strdup_printf("%s:%u: %s%s%s", lines->input->path, lines->number, wrong,
                             line ? "" : ": ", line ? "" : fault.text);
    json_decref(line);
    return NULL;
}

json_t *lines_next(Lines *lines, char **error) {
    size_t size, mark = strlen(BYTE_ORDER_MARK);
    const char *text = g_bytes_get_data(lines->input->bytes, &size);
    while (lines->end < size) {
        size_t start = lines->end;
        if (size - start >= mark && memcmp(text + start, BYTE_ORDER_MARK, mark) == 0)
            start += mark;
        const char *newline = memchr(text + start, '\n', size - start);
        lines->start = start;
        lines->end = newline ? (size_t)(newline - text) + 1 : size;
        lines->number++;
        if (!is_blank(text + start, lines->end - start))
            return parse(lines, text + start, lines->end - start, error);
    }
    return NULL;
}
