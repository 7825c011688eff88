#include "ir/mlir/scanner.h"

#include "ir/limits.h"

#include <errno.h>
#include <string.h>

Position scanner_position(Scanner *scanner) {
    for (; scanner->counted < scanner->at; scanner->counted++)
        if (*scanner->counted == '\n') {
            scanner->line++;
            scanner->line_start = scanner->counted + 1;
        }
    return (Position){scanner->line, (uint32_t)(scanner->at - scanner->line_start) + 1};
}

void scanner_fail(Scanner *scanner, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    diagnostic_set(scanner->error, scanner->home, scanner_position(scanner), message);
    g_free(message);
    longjmp(*scanner->escape, 1);
}

void scanner_advance(Scanner *scanner, size_t length) {
    scanner->end = scanner->at += length;
    for (;;) {
        scanner->at += strspn(scanner->at, " \t\r\n");
        if (scanner->at[0] != '/' || scanner->at[1] != '/')
            return;
        scanner->at += strcspn(scanner->at, "\n");
    }
}

static bool is_word_byte(char c) {
    return g_ascii_isalnum(c) || c == '_' || c == '$' || c == '.';
}

bool scanner_sees(const Scanner *scanner, const char *token) {
    size_t length = strlen(token);
    return !strncmp(scanner->at, token, length) &&
           !(is_word_byte(token[length - 1]) && is_word_byte(scanner->at[length]));
}

bool scanner_accept(Scanner *scanner, const char *token) {
    bool is_there = scanner_sees(scanner, token);
    if (is_there)
        scanner_advance(scanner, strlen(token));
    return is_there;
}

void scanner_expect(Scanner *scanner, const char *token) {
    if (!scanner_accept(scanner, token))
        scanner_fail(scanner, "expected `%s`", token);
}

bool scanner_open(Scanner *scanner, const char *opening, const char *closing) {
    scanner_expect(scanner, opening);
    return !scanner_accept(scanner, closing);
}

bool scanner_next(Scanner *scanner, const char *closing) {
    if (scanner_accept(scanner, ","))
        return true;
    scanner_expect(scanner, closing);
    return false;
}

void scanner_descend(Scanner *scanner) {
    if (++scanner->depth > LIMIT_NESTING)
        scanner_fail(scanner, "the nesting is beyond the limit of %d levels", LIMIT_NESTING);
}

void scanner_ascend(Scanner *scanner) {
    scanner->depth--;
}

static const char *take(Scanner *scanner, size_t length) {
    const char *text = arena_strndup(scanner->arena, scanner->at, length);
    scanner_advance(scanner, length);
    return text;
}

const char *scanner_word(Scanner *scanner) {
    size_t length = 0;
    while (is_word_byte(scanner->at[length]))
        length++;
    if (!length)
        scanner_fail(scanner, *scanner->at ? "expected a name" : "the file ends too soon");
    return take(scanner, length);
}

const char *scanner_name(Scanner *scanner, char sigil) {
    size_t length = *scanner->at == sigil;
    while (length && (is_word_byte(scanner->at[length]) || scanner->at[length] == '-'))
        length++;
    if (length < 2)
        scanner_fail(scanner, "expected a name that starts with `%c`", sigil);
    return take(scanner, length);
}

// With its quotes.
static size_t string_length(Scanner *scanner) {
    size_t length = 1;
    for (; scanner->at[length] != '"'; length++) {
        length += scanner->at[length] == '\\';
        if (!scanner->at[length] || scanner->at[length] == '\n')
            scanner_fail(scanner, "this string has no end");
    }
    return length + 1;
}

const char *scanner_string(Scanner *scanner) {
    if (*scanner->at != '"')
        scanner_fail(scanner, "expected a string");
    size_t length = string_length(scanner);
    char *text = arena_alloc(scanner->arena, length), *out = text;
    for (const char *in = scanner->at + 1; *in != '"'; in++, out++) {
        *out = *in;
        if (*in != '\\')
            continue;
        in++;
        if (g_ascii_isxdigit(in[0]) && g_ascii_isxdigit(in[1])) {
            *out = (char)(16 * g_ascii_xdigit_value(in[0]) + g_ascii_xdigit_value(in[1]));
            in++;
        } else {
            *out = (char)(*in == 'n' ? '\n' : *in == 't' ? '\t' : *in);
        }
        // A name must not end early, and so pass for another.
        if (!*out) {
            *out++ = '\\';
            *out = '0';
        }
    }
    scanner_advance(scanner, length);
    return text;
}

int64_t scanner_integer(Scanner *scanner) {
    char *end;
    errno = 0;
    int64_t number = g_ascii_strtoll(scanner->at, &end, 10);
    if (errno || end == scanner->at)
        scanner_fail(scanner, "expected a number of at most 64 bits");
    scanner_advance(scanner, (size_t)(end - scanner->at));
    return number;
}

const char *scanner_bracketed(Scanner *scanner) {
    const char *start = scanner->at + 1;
    size_t depth = 0;
    do {
        const char *at = scanner->at;
        bool is_operator = !strncmp(at, "->", 2) || !strncmp(at, ">= ", 3) || !strncmp(at, "<=", 2);
        if (!*at)
            scanner_fail(scanner, "a bracket is not closed");
        if (!is_operator && strchr("<([{", *at))
            depth++;
        else if (!is_operator && strchr(">)]}", *at))
            depth--;
        scanner_advance(scanner, *at == '"' ? string_length(scanner) : is_operator ? 2 : 1);
    } while (depth > 0);
    return arena_strndup(scanner->arena, start, (size_t)(MAX(scanner->end - 1, start) - start));
}

const char *scanner_text_since(Scanner *scanner, const char *start) {
    return arena_strndup(scanner->arena, start, (size_t)(scanner->end - start));
}
