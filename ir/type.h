// Types. A module interns its own, so within one module equal types are one pointer.
#ifndef ASSAY_IR_TYPE_H
#define ASSAY_IR_TYPE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TYPE_VOID,
    TYPE_INTEGER,
    TYPE_FLOAT,
    TYPE_POINTER,
    TYPE_VECTOR,
    TYPE_ARRAY,
    TYPE_STRUCT,
    TYPE_FUNCTION,
    TYPE_LABEL,
    TYPE_METADATA,
    TYPE_TOKEN,
    TYPE_TARGET, // x86_mmx, x86_amx, target("..."): `name` is the whole spelling
} TypeKind;

// X(enumerator, spelling, bits)
#define FLOAT_KINDS(X)                                                                             \
    X(FLOAT_HALF, "half", 16)                                                                      \
    X(FLOAT_BFLOAT, "bfloat", 16)                                                                  \
    X(FLOAT_SINGLE, "float", 32)                                                                   \
    X(FLOAT_DOUBLE, "double", 64)                                                                  \
    X(FLOAT_QUAD, "fp128", 128)                                                                    \
    X(FLOAT_X87, "x86_fp80", 80)                                                                   \
    X(FLOAT_DOUBLE_DOUBLE, "ppc_fp128", 128)

typedef enum {
#define X(enumerator, spelling, bits) enumerator,
    FLOAT_KINDS(X)
#undef X
} FloatKind;

typedef struct StructLayout StructLayout;

typedef struct Type Type;
struct Type {
    TypeKind kind;
    uint32_t bits;                // integer, float
    FloatKind float_kind;         // float
    uint32_t address_space;       // pointer
    uint64_t count;               // lanes, elements, fields or parameters
    const Type *element;          // vector, array; a function's result; a typed pointer's pointee
    const Type **fields;          // a struct's fields, a function's parameters
    const char *name;             // a named struct's, without the %
    bool scalable;                // vector
    bool packed;                  // struct
    bool opaque;                  // a named struct without a body
    bool variadic;                // function
    uint32_t depth, parts;        // of its spelling, in which a named struct is one part
    const StructLayout *laid_out; // a struct's offsets, once its module is complete
};

// The lane type of a vector; any other type is its own.
static inline const Type *type_scalar(const Type *type) {
    return type->kind == TYPE_VECTOR ? type->element : type;
}

// The type of one field, element or lane.
static inline const Type *type_member(const Type *type, uint64_t index) {
    return type->kind == TYPE_STRUCT ? type->fields[index] : type->element;
}

// Equal but for the names of structs and the pointees of pointers. Works across modules.
bool type_same_shape(const Type *a, const Type *b);

// Equal but for the pointees of pointers, as from LLVM 15 on. Within one module.
bool type_agrees(const Type *a, const Type *b);

// Whether a value in a register may have this type.
bool type_is_first_class(const Type *type);

const char *type_float_spelling(FloatKind kind);

#endif
