#include "ir/type.h"

#include <string.h>

static bool same(const Type *a, const Type *b, bool nominal);

static bool same_fields(const Type *a, const Type *b, bool nominal) {
    if (a->count != b->count)
        return false;
    for (uint64_t i = 0; i < a->count; i++)
        if (!same(a->fields[i], b->fields[i], nominal))
            return false;
    return true;
}

static bool same(const Type *a, const Type *b, bool nominal) {
    if (a == b)
        return true;
    if (a->kind != b->kind)
        return false;
    switch (a->kind) {
    case TYPE_INTEGER:
        return a->bits == b->bits;
    case TYPE_FLOAT:
        return a->float_kind == b->float_kind;
    case TYPE_POINTER:
        return a->address_space == b->address_space;
    case TYPE_VECTOR:
    case TYPE_ARRAY:
        return a->count == b->count && a->scalable == b->scalable &&
               same(a->element, b->element, nominal);
    case TYPE_STRUCT:
        if (nominal && (a->name || b->name))
            return false;
        return a->packed == b->packed && a->opaque == b->opaque && same_fields(a, b, nominal);
    case TYPE_FUNCTION:
        return a->variadic == b->variadic && same(a->element, b->element, nominal) &&
               same_fields(a, b, nominal);
    case TYPE_TARGET:
        return strcmp(a->name, b->name) == 0;
    default:
        return true;
    }
}

bool type_same_shape(const Type *a, const Type *b) {
    return same(a, b, false);
}

bool type_agrees(const Type *a, const Type *b) {
    return same(a, b, true);
}

bool type_is_first_class(const Type *type) {
    return type->kind != TYPE_VOID && type->kind != TYPE_FUNCTION;
}

const char *type_float_spelling(FloatKind kind) {
    static const char *const spellings[] = {
#define X(enumerator, spelling, bits) spelling,
        FLOAT_KINDS(X)
#undef X
    };
    return spellings[kind];
}
