#include "ir/spirv/spans.h"

#include <string.h>

typedef struct {
    const char *start, *end;
    Position position;
} Token;

typedef struct {
    const char *at, *line_start;
    uint32_t line;
} Cursor;

static void advance(Cursor *cursor) {
    if (*cursor->at++ == '\n') {
        cursor->line++;
        cursor->line_start = cursor->at;
    }
}

static Position position_of(const Cursor *cursor) {
    return (Position){cursor->line, (uint32_t)(cursor->at - cursor->line_start) + 1};
}

Position spans_position_at(const Module *home, size_t offset) {
    Cursor cursor = {home->text, home->text, 1};
    while (*cursor.at && cursor.at < home->text + MIN(offset, home->size))
        advance(&cursor);
    return position_of(&cursor);
}

// Empty at the end of the text.
static Token next_token(Cursor *cursor) {
    while (g_ascii_isspace(*cursor->at) || *cursor->at == ';') {
        if (*cursor->at == ';')
            cursor->at += strcspn(cursor->at, "\n");
        else
            advance(cursor);
    }
    Token token = {cursor->at, NULL, position_of(cursor)};
    for (bool is_quoted = false;
         *cursor->at && (is_quoted || (!g_ascii_isspace(*cursor->at) && *cursor->at != ';'));
         advance(cursor)) {
        if (*cursor->at == '\\' && cursor->at[1])
            advance(cursor);
        else
            is_quoted ^= *cursor->at == '"';
    }
    token.end = cursor->at;
    return token;
}

static bool is_opcode(Token token) {
    return g_str_has_prefix(token.start, "Op") && g_ascii_isupper(token.start[2]);
}

// As for the assembler, an instruction begins at an opcode or at the `%name =` before one.
bool spans_assign(const Module *home, const SpirvFile *file) {
    Cursor cursor = {home->text, home->text, 1};
    SpirvInstruction *current = NULL;
    uint32_t count = 0;
    for (Token token = next_token(&cursor); *token.start; token = next_token(&cursor)) {
        Cursor ahead = cursor;
        bool is_result = *token.start == '%' && *next_token(&ahead).start == '=';
        if (is_result || is_opcode(token)) {
            if (count == file->instructions.count)
                return false;
            current = file->instructions.items[count++];
            current->position = token.position;
            current->text = token.start;
        }
        if (is_result) {
            current->name =
                arena_strndup(home->arena, token.start + 1, (size_t)(token.end - token.start) - 1);
            cursor = ahead;
            token = next_token(&cursor);
        }
        if (current)
            current->text_length = (size_t)(token.end - current->text);
    }
    return count == file->instructions.count;
}
