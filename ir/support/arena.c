#include "ir/support/arena.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    ALIGNMENT = 8,
    FIRST_CHUNK = 1 << 14,
    LARGEST_CHUNK = 1 << 22
};

struct Arena {
    GSList *chunks;
    char *next;
    size_t room;
    size_t chunk_size;
};

Arena *arena_new(void) {
    Arena *arena = g_new0(Arena, 1);
    arena->chunk_size = FIRST_CHUNK;
    return arena;
}

void arena_free(Arena *arena) {
    if (!arena)
        return;
    g_slist_free_full(arena->chunks, g_free);
    g_free(arena);
}

static void *add_chunk(Arena *arena, size_t size) {
    void *chunk = g_malloc0(size);
    arena->chunks = g_slist_prepend(arena->chunks, chunk);
    return chunk;
}

void *arena_alloc(Arena *arena, size_t size) {
    size = (MAX(size, 1) + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (size > arena->room) {
        if (size > arena->chunk_size / 4)
            return add_chunk(arena, size);
        arena->next = add_chunk(arena, arena->chunk_size);
        arena->room = arena->chunk_size;
        arena->chunk_size = MIN(2 * arena->chunk_size, LARGEST_CHUNK);
    }
    void *result = arena->next;
    arena->next += size;
    arena->room -= size;
    return result;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *copy = arena_alloc(arena, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_strndup(Arena *arena, const char *bytes, size_t size) {
    char *copy = arena_alloc(arena, size + 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    char *copy = arena_strndup(arena, text, strlen(text));
    g_free(text);
    return copy;
}

void *arena_reserve(Arena *arena, void *items, uint32_t count, uint32_t *capacity,
                    size_t item_size) {
    if (count < *capacity)
        return items;
    *capacity = MAX(4, 2 * count);
    void *larger = arena_alloc(arena, *capacity * item_size);
    return count ? memcpy(larger, items, count * item_size) : larger;
}
