#include "ir/type_table.h"

#include "ir/limits.h"

#include <glib.h>
#include <string.h>
#include <xxhash.h>

struct TypeTable {
    Arena *arena;
    GHashTable *interned;
    GPtrArray *structs;
};

// A type's size with its named structs spelled out.
typedef struct {
    uint32_t depth;
    uint64_t parts;
} Extent;

static size_t field_count(const Type *type) {
    return type->kind == TYPE_STRUCT || type->kind == TYPE_FUNCTION ? type->count : 0;
}

static guint hash_type(gconstpointer key) {
    const Type *type = key;
    uint64_t head[] = {type->kind, type->bits, type->address_space, type->count,
                       (uintptr_t)type->element};
    uint64_t hash = XXH3_64bits(head, sizeof head);
    if (field_count(type))
        hash ^= XXH3_64bits(type->fields, type->count * sizeof(const Type *));
    return (guint)hash ^ (type->name ? g_str_hash(type->name) : 0);
}

static gboolean equal_types(gconstpointer left, gconstpointer right) {
    const Type *a = left, *b = right;
    return a->kind == b->kind && a->bits == b->bits && a->float_kind == b->float_kind &&
           a->address_space == b->address_space && a->count == b->count &&
           a->element == b->element && a->scalable == b->scalable && a->packed == b->packed &&
           a->variadic == b->variadic && g_strcmp0(a->name, b->name) == 0 &&
           (!field_count(a) || memcmp(a->fields, b->fields, a->count * sizeof(const Type *)) == 0);
}

TypeTable *type_table_new(Arena *arena) {
    TypeTable *table = g_new(TypeTable, 1);
    *table = (TypeTable){arena, g_hash_table_new(hash_type, equal_types), g_ptr_array_new()};
    return table;
}

void type_table_free(TypeTable *table) {
    g_hash_table_unref(table->interned);
    g_ptr_array_unref(table->structs);
    g_free(table);
}

static void count_child(Type *type, const Type *child) {
    type->depth = MAX(type->depth, child->depth + 1);
    type->parts = MIN(type->parts + child->parts, LIMIT_TYPE_PARTS + 1);
}

const Type *type_table_intern(TypeTable *table, const Type *pattern) {
    Type *type = g_hash_table_lookup(table->interned, pattern);
    if (type)
        return type;
    type = arena_copy(table->arena, pattern, sizeof *pattern);
    type->depth = type->parts = 1;
    if (type->element)
        count_child(type, type->element);
    for (size_t i = 0; i < field_count(type); i++)
        count_child(type, type->fields[i]);
    g_hash_table_add(table->interned, type);
    if (type->kind == TYPE_STRUCT)
        g_ptr_array_add(table->structs, type);
    return type;
}

Type *type_table_add_named(TypeTable *table, const char *name) {
    Type *type = ARENA_NEW(table->arena, Type);
    *type = (Type){.kind = TYPE_STRUCT, .name = name, .opaque = true, .depth = 1, .parts = 1};
    g_ptr_array_add(table->structs, type);
    return type;
}

typedef struct {
    Arena *arena;
    const DataLayout *layout;
    GHashTable *extents;
} Measurer;

// Fields are laid out before the struct that holds them. A cycle runs into the limit on depth.
static bool measure(Measurer *measurer, const Type *type, uint32_t level, Extent *extent) {
    *extent = (Extent){1, 1};
    if (type->kind != TYPE_STRUCT && type->kind != TYPE_ARRAY)
        return true;
    const Extent *known = g_hash_table_lookup(measurer->extents, type);
    if (known) {
        *extent = *known;
        return true;
    }
    if (level > LIMIT_NESTING)
        return false;
    uint64_t members = type->kind == TYPE_STRUCT ? type->count : 1;
    for (uint64_t i = 0; i < members; i++) {
        Extent member;
        if (!measure(measurer, type_member(type, i), level + 1, &member))
            return false;
        extent->depth = MAX(extent->depth, member.depth + 1);
        extent->parts += member.parts;
    }
    if (extent->depth > LIMIT_NESTING || extent->parts > LIMIT_TYPE_PARTS)
        return false;
    if (type->kind == TYPE_STRUCT)
        layout_remember(measurer->layout, measurer->arena, (Type *)type);
    g_hash_table_insert(measurer->extents, (Type *)type, g_memdup2(extent, sizeof *extent));
    return true;
}

const Type *type_table_finish(TypeTable *table, const DataLayout *layout) {
    Measurer measurer = {table->arena, layout, g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    const Type *refused = NULL;
    for (guint i = 0; i < table->structs->len && !refused; i++) {
        Extent extent;
        if (!measure(&measurer, table->structs->pdata[i], 0, &extent))
            refused = table->structs->pdata[i];
    }
    g_hash_table_unref(measurer.extents);
    return refused;
}
