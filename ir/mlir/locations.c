#include "ir/mlir/locations.h"

#include "ir/debug_location.h"

#include <string.h>

static const char ORIGINAL_MARK[] = "\n// ==== assay: original ====", LINE_MARK[] = "\n//|";

// Moves past `:123`.
static bool take_number(const char **at, uint32_t *number) {
    char *end;
    if ((*at)[0] != ':' || !g_ascii_isdigit((*at)[1]))
        return false;
    *number = (uint32_t)MIN(g_ascii_strtoull(*at + 1, &end, 10), G_MAXINT);
    *at = end;
    return true;
}

MlirLocation mlir_location_in(Arena *arena, const char *text) {
    MlirLocation found = {0};
    bool is_fused = text && g_str_has_prefix(text + strspn(text, " loc("), "fused");
    for (const char *at = text; at && (is_fused || !found.file) && (at = strchr(at, '"'));) {
        const char *start = at++;
        while (*at && *at != '"')
            at += at[0] == '\\' && at[1] ? 2 : 1;
        const char *end = at += *at != '\0';
        Position position;
        if (take_number(&at, &position.line) && take_number(&at, &position.column) &&
            position.line > found.position.line)
            found = (MlirLocation){arena_strndup(arena, start, (size_t)(end - start)), position};
    }
    return found;
}

void mlir_append_original(GString *printed, const char *original) {
    g_string_append(g_string_append(printed, ORIGINAL_MARK), LINE_MARK);
    for (; *original; original++)
        if (*original == '\n')
            g_string_append(printed, LINE_MARK);
        else
            g_string_append_c(printed, *original);
}

// A mark that anything but the original follows is a plain comment.
size_t mlir_printed_size(const char *text, size_t size) {
    const char *mark = memmem(text, size, ORIGINAL_MARK, strlen(ORIGINAL_MARK)), *end = text + size;
    for (const char *at = mark; at && (at = memchr(at + 1, '\n', (size_t)(end - at - 1)));)
        if ((size_t)(end - at) < strlen(LINE_MARK) || memcmp(at, LINE_MARK, strlen(LINE_MARK)) != 0)
            return size;
    return mark ? (size_t)(mark - text) : size;
}

typedef struct {
    Module *module;
    GHashTable *operations; // those with a location, by position
    TextList original;      // its lines; empty without one
} Following;

static void *key_of(Position position) {
    return GSIZE_TO_POINTER((gsize)position.line << 32 | position.column);
}

static void enlist(Following *following, const MlirOperation *operation) {
    if (operation->location)
        g_hash_table_insert(following->operations, key_of(operation->position), (void *)operation);
    for (uint32_t i = 0; i < operation->regions.count; i++)
        for (uint32_t j = 0; j < operation->regions.items[i].count; j++) {
            const MlirBlock *block = operation->regions.items[i].items[j];
            for (uint32_t k = 0; k < block->operations.count; k++)
                enlist(following, block->operations.items[k]);
        }
}

static MlirLocation location_at(const Following *following, Position position) {
    const MlirOperation *operation = g_hash_table_lookup(following->operations, key_of(position));
    return mlir_location_in(following->module->arena, operation ? operation->location : NULL);
}

// What has no place of its own takes that of `owner`. Gives whether it has one.
static bool move(const Following *following, Position *position, Position owner) {
    if (!following->original.count)
        return false;
    Position place = location_at(following, *position).position;
    bool is_known = place.line > 0 && place.line <= following->original.count;
    *position = is_known ? place : owner;
    return is_known;
}

// An instruction that is only one step of its operation keeps its own text.
static void follow_instruction(const Following *following, Instruction *instruction,
                               Position owner) {
    const MlirOperation *operation =
        g_hash_table_lookup(following->operations, key_of(instruction->position));
    MlirLocation location = location_at(following, instruction->position);
    if (location.file)
        debug_location_attach(following->module->arena, instruction, location.file,
                              location.position);
    if (!move(following, &instruction->position, owner) ||
        strncmp(operation->text, instruction->text, instruction->text_length) != 0)
        return;
    const char *line = following->original.items[instruction->position.line - 1];
    line += strspn(line, " \t");
    const char *comment = strstr(line, " //");
    instruction->text = line;
    instruction->text_length = (uint32_t)(comment ? (size_t)(comment - line) : strlen(line));
}

static void follow_global(const Following *following, Global *global) {
    move(following, &global->position, (Position){1, 1});
    Function *function = (Function *)global->function;
    if (!function)
        return;
    move(following, &function->fault_position, global->position);
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        Block *block = (Block *)function->blocks.items[i];
        move(following, &block->position, global->position);
        for (uint32_t j = 0; j < block->instructions.count; j++)
            follow_instruction(following, (Instruction *)block->instructions.items[j],
                               global->position);
    }
}

static void adopt_original(Following *following, const char *rest) {
    Module *module = following->module;
    g_auto(GStrv) lines = g_strsplit(rest, LINE_MARK, -1);
    if (g_strv_length(lines) < 2)
        return;
    for (char **line = lines + 1; *line; line++)
        LIST_PUSH(module->arena, following->original, arena_printf(module->arena, "%s", *line));
    g_autofree char *text = g_strjoinv("\n", lines + 1);
    module->size = strlen(text);
    module->text = arena_strndup(module->arena, text, module->size);
}

void mlir_follow_locations(Module *module, const MlirFile *file, const char *rest) {
    g_autoptr(GHashTable) operations = g_hash_table_new(NULL, NULL);
    Following following = {module, .operations = operations};
    for (uint32_t i = 0; i < file->operations.count; i++)
        enlist(&following, file->operations.items[i]);
    adopt_original(&following, rest);
    for (uint32_t i = 0; g_hash_table_size(operations) > 0 && i < module->globals.count; i++)
        follow_global(&following, (Global *)module->globals.items[i]);
}
