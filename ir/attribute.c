#include "ir/attribute.h"

#include <string.h>

const Attribute *attribute_find(const AttributeSet *set, AttributeKind kind) {
    for (uint32_t i = 0; i < set->count; i++)
        if (set->items[i]->kind == kind)
            return set->items[i];
    return NULL;
}

const Attribute *attribute_find_string(const AttributeSet *set, const char *key) {
    for (uint32_t i = 0; i < set->count; i++)
        if (set->items[i]->kind == ATTR_STRING && strcmp(set->items[i]->key, key) == 0)
            return set->items[i];
    return NULL;
}

static bool replaces(const Attribute *later, const Attribute *earlier) {
    if (later->kind != earlier->kind)
        return false;
    if (later->kind == ATTR_UNKNOWN)
        return strcmp(later->spelling, earlier->spelling) == 0;
    return later->kind != ATTR_STRING || strcmp(later->key, earlier->key) == 0;
}

void attribute_add(Arena *arena, AttributeSet *set, const Attribute *attribute) {
    for (uint32_t i = 0; i < set->count; i++) {
        if (replaces(attribute, set->items[i])) {
            set->items[i] = attribute;
            return;
        }
    }
    LIST_PUSH(arena, *set, attribute);
}

AttributePayload attribute_payload(AttributeKind kind) {
    static const AttributePayload payloads[ATTR_UNKNOWN + 1] = {
#define X(enumerator, spelling, payload) payload,
        ATTRIBUTES(X)
#undef X
    };
    return payloads[kind];
}
