#include "semantics/memory/tbaa.h"

#include "ir/compare.h"

#include <string.h>

enum {
    DEEPEST_TYPE = 64,
    LARGEST_STRUCT = 1 << 30
};

typedef struct {
    const Metadata *base, *access;
    uint64_t offset;
} Tag;

static bool is_tuple(const Metadata *node) {
    return node && node->kind == METADATA_TUPLE;
}

static uint64_t number_at(const Metadata *node, uint32_t index) {
    const Metadata *field = index < node->count ? node->operands[index] : NULL;
    return field && field->kind == METADATA_VALUE && field->value->kind == VALUE_BITS
               ? field->value->words[0]
               : 0;
}

static bool is_struct_path(const Metadata *tag) {
    return tag->count >= 3 && is_tuple(tag->operands[0]);
}

static Tag tag_of(const Metadata *tag) {
    return is_struct_path(tag) ? (Tag){tag->operands[0], tag->operands[1], number_at(tag, 2)}
                               : (Tag){tag, tag, 0};
}

// A type is (name, field, offset, ...), or in the newer format (parent, size, name, field, offset,
// size, ...).
static bool is_sized_format(const Metadata *type) {
    return type->count >= 3 && is_tuple(type->operands[0]);
}

// The field at the offset, which for a scalar type is its parent. Null for a root.
static const Metadata *field_at(const Metadata *type, uint64_t *offset) {
    bool is_sized = is_sized_format(type);
    uint32_t field = is_sized ? 3 : 1, stride = is_sized ? 3 : 2;
    if (is_sized && type->count == 3)
        return type->operands[0];
    while (field + stride + 1 < type->count && number_at(type, field + stride + 1) <= *offset)
        field += stride;
    if (field >= type->count || !is_tuple(type->operands[field]))
        return NULL;
    *offset -= MIN(*offset, number_at(type, field + 1));
    return type->operands[field];
}

static const Metadata *parent_of(const Metadata *type) {
    return is_sized_format(type) ? type->operands[0] : field_at(type, &(uint64_t){0});
}

// An access of a whole struct, which only the newer format has, is not understood.
static bool reaches_root(const Metadata *type, uint64_t offset, bool is_scalar) {
    for (uint32_t depth = 0; is_tuple(type) && depth < DEEPEST_TYPE; depth++) {
        if (is_scalar && is_sized_format(type) && type->count > 3)
            return false;
        type = field_at(type, &offset);
        if (!type)
            return true;
    }
    return false;
}

bool tbaa_is_understood(const Metadata *tag) {
    return is_tuple(tag) && reaches_root(tag_of(tag).base, tag_of(tag).offset, false) &&
           reaches_root(tag_of(tag).access, 0, true);
}

bool tbaa_is_immutable(const Metadata *tag) {
    return number_at(tag, !is_struct_path(tag) ? 2 : is_sized_format(tag->operands[1]) ? 4 : 3) & 1;
}

static const Metadata *common_ancestor(const Metadata *a, const Metadata *b) {
    for (; a; a = parent_of(a))
        for (const Metadata *other = b; other; other = parent_of(other))
            if (other == a)
                return a;
    return NULL;
}

// Whether the path of `outer` goes through the base of `inner`. If so, `*aliases` says whether at
// its offset.
static bool passes_through(Tag outer, Tag inner, const Metadata *common, bool *aliases) {
    *aliases = true;
    if (outer.base == outer.access && outer.access == common)
        return true;
    for (const Metadata *type = outer.base; type; type = field_at(type, &outer.offset)) {
        if (type == inner.base) {
            *aliases =
                outer.offset == inner.offset || type == outer.access || inner.base == inner.access;
            return true;
        }
    }
    return false;
}

bool tbaa_may_alias(const Metadata *a, const Metadata *b) {
    Tag x = tag_of(a), y = tag_of(b);
    const Metadata *common = common_ancestor(x.access, y.access);
    bool aliases;
    if (!common)
        return true;
    return (passes_through(x, y, common, &aliases) || passes_through(y, x, common, &aliases)) &&
           aliases;
}

// A merge of tags gives one for a member that the access lies in, or for an ancestor of its type.
bool tbaa_implies(const Metadata *first, const Metadata *second) {
    Tag special = tag_of(first), general = tag_of(second);
    for (const Metadata *type = special.base; type; type = field_at(type, &special.offset))
        if (special.offset == general.offset && compare_metadata_equal(type, general.base))
            return general.base == general.access ||
                   compare_metadata_equal(special.access, general.access);
    return false;
}

bool tbaa_promises_nothing(const Metadata *tag) {
    Tag own = tag_of(tag);
    const Metadata *name =
        own.access->count ? own.access->operands[is_sized_format(own.access) ? 2 : 0] : NULL;
    return own.base == own.access && name && name->kind == METADATA_STRING &&
           !strcmp(name->text, "omnipotent char");
}

TbaaField tbaa_field(const Metadata *fields, uint32_t index) {
    return (TbaaField){(uint32_t)MIN(number_at(fields, 3 * index), LARGEST_STRUCT),
                       (uint32_t)MIN(number_at(fields, 3 * index + 1), LARGEST_STRUCT),
                       fields->operands[3 * index + 2]};
}

uint32_t tbaa_field_count(const Metadata *fields) {
    if (!is_tuple(fields) || fields->count % 3)
        return 0;
    uint32_t end = 0;
    for (uint32_t i = 0; i < fields->count / 3; i++) {
        TbaaField field = tbaa_field(fields, i);
        if (field.offset < end || field.offset + field.size >= LARGEST_STRUCT ||
            !tbaa_is_understood(field.tag))
            return 0;
        end = field.offset + field.size;
    }
    return fields->count / 3;
}
