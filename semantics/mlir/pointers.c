// The memory operations of the llvm dialect.
#include "semantics/mlir/translator.h"

// Stands among a GEP's constant indices for the next operand.
#define VARYING_INDEX INT32_MIN

static const char *alignment(Translation *own) {
    uint64_t bytes = attribute_alignment(own);
    return bytes ? arena_printf(own->arena, ", align %" G_GUINT64_FORMAT, bytes) : "";
}

static const char *volatility(Translation *own) {
    return attribute_is_set(own, "volatile_") ? "volatile " : "";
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
    emit_result(own, "load %s%s, %s%s", volatility(own),
                core_type(own->translator, result_type(own)), typed(own, 0), alignment(own));
}

static void store(Translation *own) {
    emit_effect(own, "store %s%s, %s%s", volatility(own), typed(own, 0), typed(own, 1),
                alignment(own));
}

// The bits are those of GEPNoWrapFlags: inbounds (with nusw), nusw, nuw.
static const char *wrapping(Translation *own) {
    int64_t bits = attribute_if_any(own, "noWrapFlags") ? attribute_number(own, "noWrapFlags")
                                                        : attribute_is_set(own, "inbounds");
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

static void address_of(Translation *own) {
    const char *name;
    symbol_used(own, own->core, &name);
    give_value(own, name);
}

// Before release 17, whether it is volatile is an operand.
static void transfer(Translation *own) {
    const char *last = !attribute_if_any(own, "isVolatile")  ? ""
                       : attribute_number(own, "isVolatile") ? ", i1 true"
                                                             : ", i1 false";
    emit_effect(own, "%s", intrinsic_call(own, own->core, NULL, own->operands, last));
}

// Before release 22 it has a size.
static void lifetime(Translation *own) {
    const char *size =
        attribute_if_any(own, "size")
            ? arena_printf(own->arena, "i64 %" G_GINT64_FORMAT ", ", attribute_number(own, "size"))
            : "";
    emit_effect(own, "call void @llvm.lifetime.%s.p0(%s%s)", own->core, size, typed(own, 0));
}

const OperationRow POINTER_ROWS[] = {{"llvm.alloca", allocate, NULL},
                                     {"llvm.load", load, NULL},
                                     {"llvm.store", store, NULL},
                                     {"llvm.getelementptr", element_pointer, NULL},
                                     {"llvm.mlir.addressof", address_of, "global_name"},
                                     {"func.constant", address_of, "value"},
                                     {"llvm.intr.memcpy", transfer, "memcpy"},
                                     {"llvm.intr.memmove", transfer, "memmove"},
                                     {"llvm.intr.memset", transfer, "memset"},
                                     {"llvm.intr.lifetime.start", lifetime, "start"},
                                     {"llvm.intr.lifetime.end", lifetime, "end"},
                                     {0}};
