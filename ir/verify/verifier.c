#include "ir/verify/verifier.h"

#include <stdarg.h>

bool verifier_fail(Verifier *v, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    diagnostic_set(v->fault, v->module, v->position, message);
    g_free(message);
    return false;
}

bool type_is_sized(const Type *type) {
    switch (type->kind) {
    case TYPE_INTEGER:
    case TYPE_FLOAT:
    case TYPE_POINTER:
    case TYPE_VECTOR:
    case TYPE_TARGET:
        return true;
    case TYPE_ARRAY:
        return type_is_sized(type->element);
    case TYPE_STRUCT:
        if (type->laid_out && type->laid_out->sized)
            return true;
        for (uint64_t i = 0; i < type->count; i++)
            if (!type_is_sized(type->fields[i]))
                return false;
        return !type->opaque;
    default:
        return false;
    }
}

bool type_holds_only_floats(const Type *type) {
    if (type->kind == TYPE_ARRAY)
        return type_holds_only_floats(type->element);
    if (type->kind != TYPE_STRUCT)
        return type_has_lanes_of(type, TYPE_FLOAT);
    for (uint64_t i = 0; i < type->count; i++)
        if (!type_holds_only_floats(type->fields[i]))
            return false;
    return type->count > 0;
}
