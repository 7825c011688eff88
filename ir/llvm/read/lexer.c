#include "ir/llvm/read/lexer.h"

#include <string.h>

static bool is_word_byte(char c) {
    return g_ascii_isalnum(c) || c == '_';
}

static bool is_name_byte(char c) {
    return is_word_byte(c) || c == '.' || c == '-' || c == '$' || (unsigned char)c >= 0x80;
}

static const char *skip_digits(const char *c) {
    while (g_ascii_isdigit(*c))
        c++;
    return c;
}

static const char *skip_name(const Lexer *lexer, const char *c) {
    while (is_name_byte(*c) || ((*c == '#' || *c == '%') && lexer->pasted))
        c++;
    return c;
}

static void count_lines(Lexer *lexer, const char *c, const char *end) {
    while ((c = memchr(c, '\n', (size_t)(end - c)))) {
        lexer->line++;
        lexer->line_start = ++c;
    }
}

static const char *skip_blanks(Lexer *lexer, const char *c) {
    for (;;) {
        if (*c == ' ' || *c == '\t' || *c == '\r') {
            c++;
        } else if (*c == '\n') {
            lexer->line++;
            lexer->line_start = ++c;
        } else if (*c == ';') {
            const char *end = memchr(c, '\n', (size_t)(lexer->limit - c));
            c = end ? end : lexer->limit;
        } else if (*c == '/' && c[1] == '*') {
            const char *end = strstr(c + 2, "*/");
            if (!end)
                return c;
            count_lines(lexer, c, end);
            c = end + 2;
        } else {
            return c;
        }
    }
}

size_t lexer_unescape(char *out, const char *start, const char *end) {
    size_t length = 0;
    for (const char *c = start; c < end; c++) {
        if (*c == '\\' && end - c > 2 && g_ascii_isxdigit(c[1]) && g_ascii_isxdigit(c[2])) {
            out[length++] = (char)(16 * g_ascii_xdigit_value(c[1]) + g_ascii_xdigit_value(c[2]));
            c += 2;
        } else {
            out[length++] = *c;
            c += *c == '\\' && end - c > 1 && c[1] == '\\';
        }
    }
    return length;
}

static void finish(Lexer *lexer, int kind, const char *end) {
    lexer->token.kind = kind;
    lexer->token.end = end;
}

// %007 is %7.
static void intern_plain(Lexer *lexer, const char *start, const char *end) {
    if (*start == '0' && skip_digits(start) == end)
        while (*start == '0' && end - start > 1)
            start++;
    lexer->token.symbol = symbols_intern(lexer->symbols, start, (size_t)(end - start));
}

// %"7" is not %7, so a name of digits keeps its quotes.
static void intern_escaped(Lexer *lexer, const char *start, const char *end) {
    char *quoted = g_malloc((size_t)(end - start) + 2);
    size_t length = lexer_unescape(quoted + 1, start, end);
    quoted[0] = quoted[length + 1] = '"';
    bool digits = length > 0 && skip_digits(quoted + 1) == quoted + 1 + length;
    lexer->token.symbol = digits ? symbols_intern(lexer->symbols, quoted, length + 2)
                                 : symbols_intern(lexer->symbols, quoted + 1, length);
    g_free(quoted);
}

// string := '"' [^"]* '"'
static void lex_quoted(Lexer *lexer, int kind, const char *quote) {
    const char *close = memchr(quote + 1, '"', (size_t)(lexer->limit - quote - 1));
    if (!close) {
        finish(lexer, TOKEN_UNTERMINATED, lexer->limit);
        return;
    }
    count_lines(lexer, quote, close);
    bool label =
        close[1] == ':' && (kind == TOKEN_STRING || (kind == TOKEN_LOCAL && lexer->pasted));
    finish(lexer, label ? TOKEN_LABEL : kind, close + 1 + label);
    if (lexer->token.kind != TOKEN_STRING)
        intern_escaped(lexer, quote + 1, close);
}

// name := sigil (string | [-a-zA-Z$._0-9]+)
static void lex_name(Lexer *lexer, int kind, const char *sigil) {
    if (sigil[1] == '"') {
        lex_quoted(lexer, kind, sigil + 1);
        return;
    }
    const char *end = skip_name(lexer, sigil + 1);
    if (end == sigil + 1) {
        finish(lexer, *sigil, end);
        return;
    }
    intern_plain(lexer, sigil + 1, end);
    bool label = kind == TOKEN_LOCAL && lexer->pasted && *end == ':';
    finish(lexer, label ? TOKEN_LABEL : kind, end + label);
}

// '!' (digits | [-a-zA-Z$._\\] [-a-zA-Z$._0-9\\]*)?
static void lex_metadata(Lexer *lexer, const char *start) {
    const char *end = skip_digits(start + 1);
    int kind = end > start + 1 ? TOKEN_NODE : TOKEN_METADATA_NAME;
    while (kind == TOKEN_METADATA_NAME && (is_name_byte(*end) || *end == '\\'))
        end++;
    if (end == start + 1)
        kind = '!';
    else if (kind == TOKEN_METADATA_NAME)
        intern_plain(lexer, start + 1, end);
    finish(lexer, kind, end);
}

// '#' (digits | word)
static void lex_hash(Lexer *lexer, const char *start) {
    const char *end = start + 1;
    while (is_word_byte(*end))
        end++;
    if (end == start + 1) {
        finish(lexer, '#', end);
    } else if (lexer->pasted && *end == ':') {
        intern_plain(lexer, start, end);
        finish(lexer, TOKEN_LABEL, end + 1);
    } else {
        intern_plain(lexer, start + 1, end);
        finish(lexer, g_ascii_isdigit(start[1]) ? TOKEN_GROUP : TOKEN_RECORD, end);
    }
}

// number := '0x' [KLMHR]? hex+ | [-+]? digits ('.' digits? ([eE] [-+]? digits)?)?
static void lex_number(Lexer *lexer, const char *c) {
    if (c[0] == '0' && c[1] == 'x') {
        const char *digits = c + 2 + (c[2] && strchr("KLMHR", c[2])), *end = digits;
        while (g_ascii_isxdigit(*end))
            end++;
        if (end > digits) {
            finish(lexer, TOKEN_FLOAT, end);
            return;
        }
    }
    c = skip_digits(c + 1);
    if (*c != '.') {
        finish(lexer, TOKEN_INTEGER, c);
        return;
    }
    c = skip_digits(c + 1);
    if (*c == 'e' || *c == 'E') {
        const char *exponent = c + 1 + (c[1] == '-' || c[1] == '+');
        if (g_ascii_isdigit(*exponent))
            c = skip_digits(exponent);
    }
    finish(lexer, TOKEN_FLOAT, c);
}

// [us] '0x' hex+
static bool is_hex_integer(const char *start, const char *end) {
    if ((*start != 'u' && *start != 's') || start[1] != '0' || start[2] != 'x' || end == start + 3)
        return false;
    return start + 3 + strspn(start + 3, "0123456789abcdefABCDEF") == end;
}

// A label, a word, a number or a comdat: all start with a byte of a name.
static void lex_bare(Lexer *lexer, const char *start) {
    const char *word_end = start;
    while (is_word_byte(*word_end))
        word_end++;
    const char *name_end = skip_name(lexer, word_end);
    if (*name_end == ':') {
        intern_plain(lexer, start, name_end);
        finish(lexer, TOKEN_LABEL, name_end + 1);
    } else if (g_ascii_isdigit(*start) || (*start == '-' && g_ascii_isdigit(start[1]))) {
        lex_number(lexer, start);
    } else if (is_hex_integer(start, word_end)) {
        finish(lexer, TOKEN_INTEGER, word_end);
    } else if (word_end > start) {
        lexer->token.symbol = symbols_intern(lexer->symbols, start, (size_t)(word_end - start));
        finish(lexer, TOKEN_WORD, word_end);
    } else if (*start == '$') {
        lex_name(lexer, TOKEN_COMDAT, start);
    } else if (strncmp(start, "...", 3) == 0) {
        finish(lexer, TOKEN_ELLIPSIS, start + 3);
    } else {
        finish(lexer, (unsigned char)*start, start + 1);
    }
}

static void lex_other(Lexer *lexer, const char *c) {
    if (is_name_byte(*c))
        lex_bare(lexer, c);
    else if (c == lexer->limit)
        finish(lexer, TOKEN_END, c);
    else if (*c == '=' && c[1] == '>')
        finish(lexer, TOKEN_ARROW, c + 2);
    else if (*c == '+' && g_ascii_isdigit(c[1]))
        lex_number(lexer, c);
    else if (*c == '/' && c[1] == '*')
        finish(lexer, TOKEN_UNTERMINATED, lexer->limit);
    else
        finish(lexer, (unsigned char)*c, c + 1);
}

void lexer_advance(Lexer *lexer) {
    Token *token = &lexer->token;
    uint32_t line = lexer->line;
    lexer->previous_end = token->end;
    const char *c = skip_blanks(lexer, token->end);
    token->start = c;
    token->starts_line = lexer->line != line;
    token->position = (Position){lexer->line, (uint32_t)(c - lexer->line_start) + 1};
    token->symbol = NULL;
    switch (*c) {
    case '%':
        lex_name(lexer, TOKEN_LOCAL, c);
        break;
    case '@':
        lex_name(lexer, TOKEN_GLOBAL, c);
        break;
    case '!':
        lex_metadata(lexer, c);
        break;
    case '#':
        lex_hash(lexer, c);
        break;
    case '"':
        lex_quoted(lexer, TOKEN_STRING, c);
        break;
    default:
        lex_other(lexer, c);
    }
}

void lexer_start(Lexer *lexer, SymbolTable *symbols, const char *text, size_t size, bool pasted) {
    *lexer = (Lexer){.token.end = text,
                     .line_start = text,
                     .limit = text + size,
                     .line = 1,
                     .pasted = pasted,
                     .symbols = symbols};
    lexer_advance(lexer);
    lexer->token.starts_line = true;
}
