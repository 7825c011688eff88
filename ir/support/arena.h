// A bump allocator: everything allocated from one arena is freed together.
#ifndef ASSAY_IR_SUPPORT_ARENA_H
#define ASSAY_IR_SUPPORT_ARENA_H

#include <stddef.h>
#include <stdint.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

// Zeroed and aligned to eight bytes. Never null: like GLib, it aborts when memory runs out.
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *bytes, size_t size) __attribute__((returns_nonnull));
char *arena_strndup(Arena *arena, const char *bytes, size_t size);
char *arena_printf(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));

#define ARENA_NEW(arena, T) ((T *)arena_alloc(arena, sizeof(T)))
#define ARENA_ARRAY(arena, T, length) ((T *)arena_alloc(arena, sizeof(T) * (size_t)(length)))

// A growing array that lives in an arena. Zero is the empty list.
#define LIST(T)                                                                                    \
    struct {                                                                                       \
        T *items;                                                                                  \
        uint32_t count, capacity;                                                                  \
    }

// `item` is evaluated once, and must not push to the same list.
#define LIST_PUSH(arena, list, item)                                                               \
    ((list).items = arena_reserve(arena, (list).items, (list).count, &(list).capacity,             \
                                  sizeof(*(list).items)),                                          \
     (list).items[(list).count] = (item), (void)(list).count++)

// Room for one item after the first `count`.
void *arena_reserve(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));

#endif
