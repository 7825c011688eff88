// The memory operations of the llvm dialect.
#include "semantics/mlir/translator.h"

// Stands among a GEP's constant indices for the next operand.
#define VARYING_INDEX INT32_MIN

static const char *alignment(Translation *own) {
    int64_t bytes = attribute_if_any(own, "alignment") ? attribute_number(own, "alignment") : 0;
    return bytes ? arena_printf(own->arena, ", align %" G_GINT64_FORMAT, bytes) : "";
}

static const char *element_type(Translation *own) {
    if (!attribute_if_any(own, "elem_type"))
        writer_refuse(own->writer, "%s with a typed pointer", own->syntax->name);
    return core_type(own->translator, attribute_of(own, "elem_type", MLIR_ATTRIBUTE_TYPE)->type);
}

static void allocate(Translation *own) {
    emit_result(own, "alloca %s, %s%s", element_type(own), typed(own, 0), alignment(own));
}

static void load(Translation *own) {
    emit_result(own, "load %s, %s%s", core_type(own->translator, result_type(own)), typed(own, 0),
                alignment(own));
}

static void store(Translation *own) {
    emit_effect(own, "store %s, %s%s", typed(own, 0), typed(own, 1), alignment(own));
}

// The bits are those of GEPNoWrapFlags: inbounds (with nusw), nusw, nuw.
static const char *wrapping(Translation *own) {
    int64_t bits = attribute_if_any(own, "noWrapFlags") ? attribute_number(own, "noWrapFlags")
                                                        : attribute_if_any(own, "inbounds") != NULL;
    if (bits < 0 || bits > 7)
        writer_refuse(own->writer, "%s with such flags", own->syntax->name);
    return arena_printf(own->arena, "%s%s",
                        bits & 1   ? "inbounds "
                        : bits & 2 ? "nusw "
                                   : "",
                        bits & 4 ? "nuw " : "");
}

static void element_pointer(Translation *own) {
    MlirNumbers indices = attribute_numbers(own, "rawConstantIndices");
    const char *text = typed(own, 0);
    uint32_t next = 1;
    for (uint32_t i = 0; i < indices.count; i++)
        text = indices.items[i] == VARYING_INDEX
                   ? arena_printf(own->arena, "%s, %s", text, typed(own, next++))
                   : arena_printf(own->arena, "%s, i32 %" G_GINT64_FORMAT, text, indices.items[i]);
    expect_operands(own, next);
    emit_result(own, "getelementptr %s%s, %s", wrapping(own), element_type(own), text);
}

const OperationRow POINTER_ROWS[] = {{"llvm.alloca", allocate, NULL},
                                     {"llvm.load", load, NULL},
                                     {"llvm.store", store, NULL},
                                     {"llvm.getelementptr", element_pointer, NULL},
                                     {0}};
