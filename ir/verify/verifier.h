// What the files of the verifier share. Each check gives false once it has reported a fault.
#ifndef ASSAY_IR_VERIFY_VERIFIER_H
#define ASSAY_IR_VERIFY_VERIFIER_H

#include "ir/verify.h"

typedef struct {
    const Module *module;
    const Function *function; // null outside functions
    Position position;        // of what is being checked
    Diagnostic *fault;
} Verifier;

// Always false.
bool verifier_fail(Verifier *v, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline bool require(Verifier *v, bool condition, const char *message) {
    return condition || verifier_fail(v, "%s", message);
}

// The types, flags and constant operands of an instruction or a constant expression.
bool verify_operation(Verifier *v, const Instruction *instruction);
bool verify_cast(Verifier *v, const Instruction *cast);
bool verify_memory_operation(Verifier *v, const Instruction *instruction);

// Any value may be given; the expressions in a constant are checked.
bool verify_constant(Verifier *v, const Value *value);

bool verify_attributes(Verifier *v, const AttributeSet *set, const Type *type);
bool verify_attachments(Verifier *v, const Instruction *instruction);
bool verify_header(Verifier *v, const Function *function);

// Whether memory can hold it. Unlike layout_has_size, this allows scalable and target types.
bool type_is_sized(const Type *type);

// Whether it is a float or a vector of floats, or arrays or a struct of those.
bool type_holds_only_floats(const Type *type);

static inline bool type_has_lanes_of(const Type *type, TypeKind kind) {
    return type_scalar(type)->kind == kind;
}

// Both are scalars, or vectors of one length.
static inline bool types_have_same_lanes(const Type *a, const Type *b) {
    if (a->kind != TYPE_VECTOR || b->kind != TYPE_VECTOR)
        return a->kind != TYPE_VECTOR && b->kind != TYPE_VECTOR;
    return a->count == b->count && a->scalable == b->scalable;
}

#endif
