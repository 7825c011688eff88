#include "checker/report/listing.h"

#include "checker/report/record.h"

#include <string.h>

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line != '\0');
}

static uint32_t last_line_of_body(const Function *function) {
    uint32_t last = function->global.position.line;
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        const Block *block = function->blocks.items[i];
        if (block->instructions.count == 0)
            continue;
        const Instruction *terminator = block_terminator(block);
        uint32_t line = terminator->position.line;
        for (uint32_t j = 0; j < terminator->text_length; j++)
            line += terminator->text[j] == '\n';
        last = MAX(last, line);
    }
    return last;
}

char *listing_definition(const Function *function) {
    if (!function || function->blocks.count == 0)
        return NULL;
    const char *start = function->module->text;
    uint32_t line = 1;
    for (; line < function->global.position.line; line++)
        start = next_line(start);
    const char *end = start;
    for (uint32_t last = last_line_of_body(function); line <= last; line++)
        end = next_line(end);
    if (end[strspn(end, " \t\r\n")] == '}')
        end = next_line(strchr(end, '}'));
    return g_strndup(start, (size_t)(end - start));
}

json_t *listing_describe(const Function *function) {
    g_autofree char *text = listing_definition(function);
    if (!text)
        return NULL;
    json_t *listing = json_pack("{si}", "line", function->global.position.line);
    record_set_text(listing, "text", text);
    return listing;
}
