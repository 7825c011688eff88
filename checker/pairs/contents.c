#include "checker/pairs/contents.h"

#include "checker/pairs/address.h"
#include "ir/compare.h"

#include <glib.h>
#include <string.h>

// Constants that pointers lead to queue up, since a chain of them can be long or cyclic.
typedef struct {
    const DataLayout *source_layout, *target_layout;
    GHashTable *partners; // from a source's constant to the target's
    GQueue pending;       // the source's constants that are still to be compared
} Comparison;

// Room for a member that the text does not spell out.
typedef struct {
    Value value;
    uint64_t word;
} Implied;

static const Value *member(const Value *whole, uint64_t index, Implied *implied) {
    if (whole->kind == VALUE_AGGREGATE)
        return whole->members[index];
    if (whole->kind == VALUE_SPLAT)
        return whole->members[0];
    implied->value = (Value){.kind = whole->kind, .type = type_member(whole->type, index)};
    if (whole->kind == VALUE_BYTES) {
        implied->word = whole->bytes[index];
        implied->value.kind = VALUE_BITS;
        implied->value.words = &implied->word;
    }
    return &implied->value;
}

static bool lists_members(const Value *value) {
    return value->kind == VALUE_AGGREGATE || value->kind == VALUE_BYTES;
}

static bool is_number(const Value *value) {
    return value->kind == VALUE_BITS || value->kind == VALUE_ZERO;
}

static bool is_symbolic(const Value *value) {
    return value->kind == VALUE_EXPRESSION || value->kind == VALUE_OTHER;
}

static uint64_t word(const Value *number, uint32_t index) {
    return number->kind == VALUE_BITS ? number->words[index] : 0;
}

static ContentsChange compare_numbers(const Value *source, const Value *target) {
    for (uint32_t i = 0; i * 64 < source->type->bits; i++)
        if (word(source, i) != word(target, i))
            return CONTENTS_CHANGED;
    return CONTENTS_KEPT;
}

static bool is_own_constant(const Global *global) {
    return global->kind == GLOBAL_VARIABLE && global_is_local(global) && global->constant &&
           global->initializer;
}

// Nothing else can have its address.
static bool is_distinct(const Global *global) {
    return !global_is_local(global) && global->significance == ADDRESS_NAMED &&
           (global->kind == GLOBAL_VARIABLE || global->kind == GLOBAL_FUNCTION);
}

static ContentsChange compare_bases(Comparison *comparison, const Global *source,
                                    const Global *target) {
    bool same_name = strcmp(source->address.name, target->address.name) == 0;
    bool may_merge = source->significance != ADDRESS_NAMED;
    if (is_own_constant(source) && is_own_constant(target) && (same_name || may_merge)) {
        const Global *partner = g_hash_table_lookup(comparison->partners, source);
        if (partner)
            return partner == target ? CONTENTS_KEPT : CONTENTS_UNCLEAR;
        g_hash_table_insert(comparison->partners, (void *)source, (void *)target);
        g_queue_push_tail(&comparison->pending, (void *)source);
        return CONTENTS_KEPT;
    }
    if (same_name)
        return CONTENTS_KEPT;
    return is_distinct(source) && is_distinct(target) ? CONTENTS_CHANGED : CONTENTS_UNCLEAR;
}

static ContentsChange compare_addresses(Comparison *comparison, Address source, Address target) {
    ContentsChange bases = compare_bases(comparison, source.base, target.base);
    if (source.offset == 0 && target.offset == 0)
        return bases;
    if (bases == CONTENTS_KEPT)
        return source.offset == target.offset ? CONTENTS_KEPT : CONTENTS_CHANGED;
    return CONTENTS_UNCLEAR;
}

static ContentsChange compare(Comparison *comparison, const Value *source, const Value *target);

static ContentsChange compare_members(Comparison *comparison, const Value *source,
                                      const Value *target) {
    // An array that is all zero may be too long to walk.
    bool uniform =
        source->type->kind != TYPE_STRUCT && !lists_members(source) && !lists_members(target);
    uint64_t count = uniform ? MIN(source->type->count, 1) : source->type->count;
    ContentsChange worst = CONTENTS_KEPT;
    for (uint64_t i = 0; i < count && worst != CONTENTS_CHANGED; i++) {
        Implied a, b;
        ContentsChange change = compare(comparison, member(source, i, &a), member(target, i, &b));
        worst = MAX(worst, change);
    }
    return worst;
}

// The two have types of the same shape.
static ContentsChange compare(Comparison *comparison, const Value *source, const Value *target) {
    TypeKind kind = source->type->kind;
    if (source->kind == VALUE_POISON)
        return CONTENTS_KEPT;
    Address before, after;
    if (kind == TYPE_POINTER && address_resolve(source, comparison->source_layout, &before) &&
        address_resolve(target, comparison->target_layout, &after))
        return compare_addresses(comparison, before, after);
    if (is_symbolic(source) || is_symbolic(target) ||
        (source->kind == VALUE_GLOBAL && target->kind == VALUE_GLOBAL))
        return compare_constants_equal(source, target) ? CONTENTS_KEPT : CONTENTS_UNCLEAR;
    if (kind == TYPE_ARRAY || kind == TYPE_VECTOR || kind == TYPE_STRUCT)
        return compare_members(comparison, source, target);
    if (source->kind == VALUE_UNDEF)
        return target->kind == VALUE_POISON ? CONTENTS_CHANGED : CONTENTS_KEPT;
    if (is_number(source) && is_number(target))
        return compare_numbers(source, target);
    return CONTENTS_CHANGED;
}

static ContentsChange compare_whole(Comparison *comparison, const Value *source,
                                    const Value *target) {
    if (!type_same_shape(source->type, target->type))
        return source->kind == VALUE_ZERO && target->kind == VALUE_ZERO ? CONTENTS_KEPT
                                                                        : CONTENTS_UNCLEAR;
    return compare(comparison, source, target);
}

ContentsChange contents_compare(const Value *source, const DataLayout *source_layout,
                                const Value *target, const DataLayout *target_layout) {
    Comparison comparison = {source_layout, target_layout,
                             .partners = g_hash_table_new(NULL, NULL)};
    ContentsChange worst = compare_whole(&comparison, source, target);
    for (const Global *constant; (constant = g_queue_pop_head(&comparison.pending));) {
        const Global *partner = g_hash_table_lookup(comparison.partners, constant);
        ContentsChange change =
            compare_whole(&comparison, constant->initializer, partner->initializer);
        worst = MAX(worst, change);
    }
    g_hash_table_unref(comparison.partners);
    return worst;
}
