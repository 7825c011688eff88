#include "ir/llvm/read/parser.h"

#include "ir/llvm/printer.h"

#include <inttypes.h>
#include <stdarg.h>

enum {
    LONGEST_QUOTED_TOKEN = 40
};

static const char *adopt(Arena *arena, char *text) {
    const char *copy = arena_strndup(arena, text, strlen(text));
    g_free(text);
    return copy;
}

void parser_fail(Parser *p, Position position, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = adopt(p->scratch, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    diagnostic_set(p->error, p->module, position, message);
    longjmp(*p->escape, 1);
}

void parser_fail_expecting(Parser *p, const char *what) {
    const Token *found = token(p);
    if (found->kind == TOKEN_END)
        parser_fail(p, here(p), "expected %s, found the end of the file", what);
    if (found->kind == TOKEN_UNTERMINATED)
        parser_fail(p, here(p), "this %s never ends", *found->start == '/' ? "comment" : "string");
    if (found->kind < TOKEN_END && !g_ascii_isprint(found->kind))
        parser_fail(p, here(p), "expected %s, found the byte 0x%02X", what, (unsigned)found->kind);
    int length = (int)MIN(found->end - found->start, LONGEST_QUOTED_TOKEN);
    parser_fail(p, here(p), "expected %s, found '%.*s'", what, length, found->start);
}

void parser_fault(Parser *p, Position position, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = adopt(p->arena, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    if (!p->function)
        parser_fail(p, position, "%s", message);
    if (!p->function->fault) {
        p->function->fault = message;
        p->function->fault_position = position;
    }
}

const char *parser_type_text(Parser *p, const Type *type) {
    GString *text = g_string_new(NULL);
    llvm_print_type(text, type);
    return adopt(p->scratch, g_string_free(text, FALSE));
}

void parser_enter(Parser *p) {
    if (++p->depth > LIMIT_NESTING)
        parser_fail(p, here(p), "nesting is deeper than the limit of %d", LIMIT_NESTING);
}

Token parser_peek(const Parser *p) {
    Lexer ahead = p->lexer;
    lexer_advance(&ahead);
    return ahead.token;
}

void parser_note_use(Parser *p, ForwardUses *uses, int kind) {
    LIST_PUSH(p->scratch, *uses, ((ForwardUse){kind, token(p)->symbol, here(p)}));
}

const char *parser_text_since(Parser *p, const char *start) {
    return arena_strndup(p->arena, start, (size_t)(p->lexer.previous_end - start));
}

void parser_skip_balanced(Parser *p) {
    size_t open = 0;
    do {
        if (at(p, TOKEN_END) || at(p, TOKEN_UNTERMINATED))
            parser_fail_expecting(p, "a closing bracket");
        if (at(p, '(') || at(p, '[') || at(p, '{'))
            open++;
        else if (open > 0 && (at(p, ')') || at(p, ']') || at(p, '}')))
            open--;
        advance(p);
    } while (open > 0);
}

void expect(Parser *p, int kind) {
    if (!take(p, kind))
        parser_fail_expecting(p, arena_printf(p->scratch, "'%c'", kind));
}

void expect_word(Parser *p, const char *word) {
    if (!take_word(p, word))
        parser_fail_expecting(p, arena_printf(p->scratch, "'%s'", word));
}

Symbol *expect_name(Parser *p, int kind, const char *what) {
    if (!at(p, kind))
        parser_fail_expecting(p, what);
    Symbol *symbol = token(p)->symbol;
    if (strlen(symbol->text) != symbol->length)
        parser_fail(p, here(p), "a name may not hold a zero byte");
    advance(p);
    return symbol;
}

// unsigned := digits | 'u0x' hex+
uint64_t parse_unsigned(Parser *p, uint64_t largest, const char *what) {
    const char *c = token(p)->start;
    if (!at(p, TOKEN_INTEGER) || (!g_ascii_isdigit(*c) && *c != 'u'))
        parser_fail_expecting(p, what);
    unsigned base = *c == 'u' ? 16 : 10;
    uint64_t number = 0;
    for (c += base == 16 ? 3 : 0; c < token(p)->end; c++) {
        if (__builtin_mul_overflow(number, base, &number) ||
            __builtin_add_overflow(number, g_ascii_xdigit_value(*c), &number) || number > largest)
            parser_fail(p, here(p), "%s is beyond the limit of %" PRIu64, what, largest);
    }
    advance(p);
    return number;
}

// string := '"' (byte | '\\' | '\' hex hex)* '"'
const char *parse_string(Parser *p, uint32_t *length) {
    if (!at(p, TOKEN_STRING))
        parser_fail_expecting(p, "a string");
    char *text = arena_alloc(p->arena, (size_t)(token(p)->end - token(p)->start));
    size_t size = lexer_unescape(text, token(p)->start + 1, token(p)->end - 1);
    if (length)
        *length = (uint32_t)size;
    advance(p);
    return text;
}

// alignment := unsigned | '(' unsigned ')'
uint64_t parse_alignment(Parser *p) {
    bool bracketed = take(p, '(');
    Position position = here(p);
    uint64_t align = parse_unsigned(p, UINT64_C(1) << 32, "an alignment");
    if (align == 0 || (align & (align - 1)))
        parser_fail(p, position, "an alignment must be a power of two");
    if (bracketed)
        expect(p, ')');
    return align;
}
