#include "checker/explain/origin.h"

#include <string.h>
#include <sys/stat.h>

enum {
    DEEPEST_SCOPE = 64,
    MOST_FILE_BYTES = 16 << 20,
    MOST_LINE_BYTES = 160
};

static const Metadata *field_of(const Metadata *node, const char *name) {
    for (uint32_t i = 0; node && node->kind == METADATA_SPECIALISED && i < node->count; i++)
        if (!g_strcmp0(node->field_names[i], name))
            return node->operands[i];
    return NULL;
}

static uint32_t number_in(const Metadata *node, const char *name) {
    const Metadata *field = field_of(node, name);
    return field && field->kind == METADATA_LITERAL && field->text
               ? (uint32_t)g_ascii_strtoull(field->text, NULL, 10)
               : 0;
}

// A literal keeps its quotes and its escapes.
static const char *string_in(Arena *arena, const Metadata *node, const char *name) {
    const Metadata *field = field_of(node, name);
    if (!field || field->kind != METADATA_LITERAL || !field->text || field->text[0] != '"')
        return NULL;
    char *text = arena_alloc(arena, strlen(field->text)), *end = text;
    for (const char *at = field->text + 1; *at && *at != '"'; at++) {
        if (*at == '\\' && g_ascii_isxdigit(at[1]) && g_ascii_isxdigit(at[2])) {
            *end++ = (char)(g_ascii_xdigit_value(at[1]) * 16 + g_ascii_xdigit_value(at[2]));
            at += 2;
        } else {
            at += at[0] == '\\' && at[1] == '\\';
            *end++ = *at;
        }
    }
    return text;
}

// The IR chooses the path, so only what is named like a program's source is ever quoted.
static bool is_source_file(const char *path) {
    static const char *const SUFFIXES[] = {
        ".c",  ".h",   ".cc",    ".cpp", ".cxx",  ".hh",   ".hpp",  ".inc",  ".rs",   ".m",   ".mm",
        ".cu", ".zig", ".swift", ".f90", ".mlir", ".vert", ".frag", ".comp", ".glsl", ".hlsl"};
    bool is_source = false;
    for (size_t i = 0; i < G_N_ELEMENTS(SUFFIXES); i++)
        is_source |= g_str_has_suffix(path, SUFFIXES[i]);
    struct stat status;
    return is_source && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           status.st_size <= MOST_FILE_BYTES;
}

static const char *line_of_file(Arena *arena, const char *path, uint32_t line) {
    g_autofree char *contents = NULL;
    if (!is_source_file(path) || !g_file_get_contents(path, &contents, NULL, NULL))
        return NULL;
    const char *start = contents;
    while (--line) {
        start = strchr(start, '\n');
        if (!start)
            return NULL;
        start++;
    }
    start += strspn(start, " \t");
    size_t length = strcspn(start, "\r\n");
    return length ? arena_strndup(arena, start, MIN(length, MOST_LINE_BYTES)) : NULL;
}

Origin origin_of_instruction(Arena *arena, const Instruction *instruction) {
    const Metadata *location = attachment_find(&instruction->attachments, "dbg");
    const Metadata *scope = field_of(location, "scope");
    for (int depth = 0; depth < DEEPEST_SCOPE && scope && !field_of(scope, "file"); depth++)
        scope = field_of(scope, "scope");
    const Metadata *file = field_of(scope, "file");
    Origin origin = {string_in(arena, file, "filename"), number_in(location, "line"),
                     number_in(location, "column"), NULL};
    if (!origin.file || !origin.line)
        return (Origin){0};
    const char *directory = string_in(arena, file, "directory");
    if (directory && *directory && !g_path_is_absolute(origin.file))
        origin.text =
            line_of_file(arena, arena_printf(arena, "%s/%s", directory, origin.file), origin.line);
    if (!origin.text)
        origin.text = line_of_file(arena, origin.file, origin.line);
    return origin;
}
