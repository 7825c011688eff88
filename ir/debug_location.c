#include "ir/debug_location.h"

static const Metadata *literal(Arena *arena, const char *text) {
    return arena_copy(arena, &(Metadata){METADATA_LITERAL, .text = text}, sizeof(Metadata));
}

static const Metadata *node(Arena *arena, const char *name, uint32_t count,
                            const char *const *fields, const Metadata *const *values) {
    Metadata made = {METADATA_SPECIALISED, .count = count, .text = name,
                     .operands = arena_copy(arena, values, count * sizeof(const Metadata *)),
                     .field_names = arena_copy(arena, fields, count * sizeof *fields)};
    return arena_copy(arena, &made, sizeof made);
}

void debug_location_attach(Arena *arena, Instruction *instruction, const char *file,
                           Position position) {
    const Metadata *path = literal(arena, arena_printf(arena, "%s", file));
    const Metadata *source = node(arena, "DIFile", 1, (const char *[]){"filename"}, &path);
    const Metadata *values[] = {literal(arena, arena_printf(arena, "%u", position.line)),
                                literal(arena, arena_printf(arena, "%u", position.column)),
                                node(arena, "DISubprogram", 1, (const char *[]){"file"}, &source)};
    const Metadata *location =
        node(arena, "DILocation", 3, (const char *[]){"line", "column", "scope"}, values);
    LIST_PUSH(arena, instruction->attachments, ((Attachment){"dbg", location}));
}
