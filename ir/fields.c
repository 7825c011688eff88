#include "ir/fields.h"

#include <inttypes.h>

const char *field_name_at(Arena *arena, const Field *whole, uint64_t offset) {
    if (offset < whole->offset)
        return NULL;
    offset -= whole->offset;
    if (!whole->members.count)
        return offset ? NULL : whole->name;
    uint64_t index = whole->stride ? offset / whole->stride : 0;
    for (uint32_t i = 0; i < whole->members.count && (!whole->count || index < whole->count); i++) {
        const char *rest =
            field_name_at(arena, whole->members.items[i], offset - index * whole->stride);
        if (rest && whole->stride)
            return arena_printf(arena, "%s[%" PRIu64 "]%s", whole->name, index, rest);
        if (rest)
            return arena_printf(arena, "%s%s", whole->name, rest);
    }
    return NULL;
}
