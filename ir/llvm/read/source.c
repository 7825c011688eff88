#include "ir/llvm/read/source.h"

#include <glib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define COLOUR_CODE "\x1B["
#define NO_BREAK_SPACE "\xC2\xA0"

// The bytes of one line from its first that is not blank, without the newline.
typedef struct {
    char *start, *end;
} Line;

bool source_is_utf16(const char *text, size_t size) {
    return size >= 2 && (memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0 ||
                         !text[0] != !text[1]);
}

static bool contains(const char *text, size_t size, const char *part) {
    // memchr is several times faster than memmem, and these first bytes are rare.
    for (const char *c = text; (c = memchr(c, *part, size - (size_t)(c - text))); c++)
        if (strncmp(c, part, strlen(part)) == 0)
            return true;
    return false;
}

// The length of a terminal's colour code, such as ESC[1;31m, that starts here; or 0.
static size_t colour_code_length(const char *c) {
    if (strncmp(c, COLOUR_CODE, strlen(COLOUR_CODE)) != 0)
        return 0;
    size_t length = strlen(COLOUR_CODE) + strspn(c + strlen(COLOUR_CODE), "0123456789;");
    return c[length] == 'm' || c[length] == 'K' ? length + 1 : 0;
}

// Makes line ends and blanks plain, and drops colour. Within a string they are data, but for CRLF.
// Prose may leave a quote open, so a line's end closes it.
static size_t make_plain(char *text, size_t size) {
    size_t kept = 0;
    bool quoted = false, comment = false;
    for (size_t i = 0; i < size; i++) {
        char c = text[i];
        size_t colour = c == *COLOUR_CODE && !quoted ? colour_code_length(text + i) : 0;
        if (colour || (c == '\r' && text[i + 1] == '\n')) {
            i += colour ? colour - 1 : 0;
            continue;
        }
        if (!quoted && c == '\r') {
            c = '\n';
        } else if (!quoted && c == NO_BREAK_SPACE[0] && text[i + 1] == NO_BREAK_SPACE[1]) {
            c = ' ';
            i++;
        }
        comment = c != '\n' && (comment || (c == ';' && !quoted));
        quoted = c != '\n' && !comment && quoted != (c == '"');
        text[kept++] = c;
    }
    text[kept] = '\0';
    return kept;
}

// Start with `line->end` null.
static bool next_line(char *text, size_t size, Line *line) {
    if (line->end == text + size)
        return false;
    line->start = line->end ? line->end + 1 : text;
    line->start += strspn(line->start, " \t");
    line->end = memchr(line->start, '\n', (size_t)(text + size - line->start));
    if (!line->end)
        line->end = text + size;
    return true;
}

static bool starts_with(Line line, const char *prefix) {
    return strncmp(line.start, prefix, strlen(prefix)) == 0;
}

static void blank(Line line) {
    memset(line.start, ' ', (size_t)(line.end - line.start));
}

static bool is_fence(Line line) {
    return starts_with(line, "```");
}

// Keeps what the fences enclose. A lone fence encloses nothing that can be told, and just goes.
static void drop_markdown(char *text, size_t size) {
    size_t fences = 0;
    for (Line line = {0}; next_line(text, size, &line);)
        fences += is_fence(line);
    bool inside = false;
    for (Line line = {0}; fences > 0 && next_line(text, size, &line);) {
        bool fence = is_fence(line);
        inside ^= fence;
        if (fence || (!inside && fences > 1))
            blank(line);
    }
}

static bool is_arrow(Line line) {
    if (starts_with(line, "}"))
        line.start += 1 + strspn(line.start + 1, " \t");
    return starts_with(line, "=>");
}

static bool has_arrow(char *text, size_t size) {
    for (const char *c = text; (c = memchr(c, '>', size - (size_t)(c - text))); c++) {
        if (c == text || c[-1] != '=')
            continue;
        char *newline = memrchr(text, '\n', (size_t)(c - text));
        Line line = {.end = newline};
        next_line(text, size, &line);
        if (is_arrow(line))
            return true;
        c = line.end - 1;
    }
    return false;
}

static bool matches(const GRegex *regex, Line line) {
    return g_regex_match_full(regex, line.start, line.end - line.start, 0, 0, NULL, NULL);
}

// Follows the braces of a function's lines. A header's own, in its types, do not end its line.
static bool ends_body(Line line, size_t *depth) {
    bool quoted = false, closed = false;
    for (const char *c = line.start; c < line.end && (quoted || *c != ';'); c++) {
        quoted ^= *c == '"';
        if (quoted || g_ascii_isspace(*c) || *c == '=' || *c == '>')
            continue;
        *depth += *c == '{';
        closed = *c == '}' && *depth > 0 && --*depth == 0;
    }
    return closed;
}

// Keeps functions, arrows, and the lines that start as an entity of a module does. Alive2 gives a
// global as "@g = 4 bytes", which is too little to keep.
static void drop_prose(char *text, size_t size) {
    GRegex *header = g_regex_new("^(}?\\s*=>\\s*)?define\\s.*@.*\\(", G_REGEX_RAW, 0, NULL);
    GRegex *entity = g_regex_new("^(=>\\s*(;.*)?$|declare\\s.*@.*\\(|attributes\\s+#|"
                                 "target\\s+(triple|datalayout)\\s*=|%.*=\\s*type\\s|"
                                 "[@$!](\".*\"|\\S+)\\s*=\\s(?![^\"]* bytes\\b))",
                                 G_REGEX_RAW, 0, NULL);
    bool inside = false;
    size_t depth = 0;
    for (Line line = {0}; next_line(text, size, &line);) {
        inside = inside || matches(header, line);
        if (inside)
            inside = !ends_body(line, &depth);
        else if (!matches(entity, line))
            blank(line);
    }
    g_regex_unref(header);
    g_regex_unref(entity);
}

// Its rule above a pair, its verdict below, or a label or a name that only it writes.
static bool shows_alive2(const char *text) {
    return g_regex_match_simple("^[ \\t]*(-{40}|Transformation (doesn|seems)|[%#]\\S+:)|%#\\d",
                                text, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

void source_make_plain(char *text, size_t *size) {
    if (g_str_has_prefix(text, BYTE_ORDER_MARK)) {
        *size -= strlen(BYTE_ORDER_MARK);
        memmove(text, text + strlen(BYTE_ORDER_MARK), *size + 1);
    }
    if (contains(text, *size, "\r") || contains(text, *size, NO_BREAK_SPACE) ||
        contains(text, *size, COLOUR_CODE))
        *size = make_plain(text, *size);
    if (contains(text, *size, "```"))
        drop_markdown(text, *size);
}

SourceKind source_tidy(char *text, size_t *size) {
    source_make_plain(text, size);
    if (!has_arrow(text, *size))
        return SOURCE_MODULE;
    SourceKind kind = shows_alive2(text) ? SOURCE_ALIVE2 : SOURCE_PAIRS;
    drop_prose(text, *size);
    return kind;
}
