// MLIR's types in the core IR. A vector of any rank is flat, in row-major order.
#include "ir/limits.h"
#include "semantics/mlir/translator.h"

static _Noreturn void refuse_type(Translator *translator, const MlirType *type) {
    writer_refuse(translator->writer, "%s", type->text);
}

const MlirType *scalar_of(const MlirType *type) {
    return type->kind == MLIR_TYPE_VECTOR ? type->element : type;
}

uint32_t scalar_bits(const MlirType *type) {
    return scalar_of(type)->kind == MLIR_TYPE_INDEX ? INDEX_BITS : scalar_of(type)->bits;
}

uint32_t lanes_of(Translator *translator, const MlirType *type) {
    int64_t lanes = 1;
    for (uint32_t i = 0; i < type->shape.count; i++) {
        if (type->shape.items[i] < 1 || type->shape.items[i] > LIMIT_VECTOR_LANES / lanes)
            refuse_type(translator, type);
        lanes *= type->shape.items[i];
    }
    return (uint32_t)lanes;
}

static const char *shaped_like(Translator *translator, const MlirType *type, const char *scalar) {
    return type->kind == MLIR_TYPE_VECTOR
               ? arena_printf(translator->arena, "<%u x %s>", lanes_of(translator, type), scalar)
               : scalar;
}

const char *integers_like(Translator *translator, const MlirType *type, uint32_t bits) {
    return shaped_like(translator, type, arena_printf(translator->arena, "i%u", bits));
}

const char *splat_like(Translator *translator, const MlirType *type, uint32_t bits,
                       int64_t number) {
    Arena *arena = translator->arena;
    return type->kind == MLIR_TYPE_VECTOR
               ? arena_printf(arena, "splat (i%u %" G_GINT64_FORMAT ")", bits, number)
               : arena_printf(arena, "%" G_GINT64_FORMAT, number);
}

const char *core_type(Translator *translator, const MlirType *type) {
    const MlirType *scalar = scalar_of(type);
    if (scalar->kind == MLIR_TYPE_INTEGER || scalar->kind == MLIR_TYPE_INDEX)
        return integers_like(translator, type, scalar_bits(type));
    if (scalar->kind == MLIR_TYPE_POINTER)
        return shaped_like(translator, type, "ptr");
    if (scalar->kind != MLIR_TYPE_FLOAT)
        refuse_type(translator, type);
    return shaped_like(translator, type,
                       scalar->float_kind == FLOAT_HALF     ? "half"
                       : scalar->float_kind == FLOAT_BFLOAT ? "bfloat"
                       : scalar->float_kind == FLOAT_SINGLE ? "float"
                                                            : "double");
}

const char *mangled_type(Translator *translator, const MlirType *type) {
    const char *scalar = scalar_of(type)->kind == MLIR_TYPE_INDEX ? INDEX : scalar_of(type)->text;
    core_type(translator, type);
    return type->kind == MLIR_TYPE_VECTOR
               ? arena_printf(translator->arena, "v%u%s", lanes_of(translator, type), scalar)
               : scalar;
}

uint32_t part_count(const MlirType *type) {
    uint32_t count = 1;
    for (uint32_t i = 0; type->kind == MLIR_TYPE_MEMREF && i < type->shape.count; i++)
        count += (type->shape.items[i] == MLIR_DYNAMIC) +
                 (type->is_strided && type->strides.items[i] == MLIR_DYNAMIC);
    return count;
}

const char *part_type(Translator *translator, const MlirType *type, uint32_t part) {
    if (type->kind != MLIR_TYPE_MEMREF)
        return core_type(translator, type);
    core_type(translator, type->element);
    return part ? INDEX : "ptr";
}

const char *part_suffix(Arena *arena, const MlirType *type, uint32_t part) {
    for (uint32_t i = 0; part && i < type->shape.count; i++)
        if (type->shape.items[i] == MLIR_DYNAMIC && !--part)
            return arena_printf(arena, ".size%u", i);
    for (uint32_t i = 0; part && i < type->strides.count; i++)
        if (type->strides.items[i] == MLIR_DYNAMIC && !--part)
            return arena_printf(arena, ".stride%u", i);
    return "";
}

const char *typed_parts(Translator *translator, Operands operands) {
    const char *text = "";
    for (uint32_t i = 0; i < operands.count; i++)
        for (uint32_t j = 0; j < part_count(operands.items[i].type); j++)
            text = arena_printf(translator->arena, "%s%s%s %s", text, *text ? ", " : "",
                                part_type(translator, operands.items[i].type, j),
                                operands.items[i].parts[j]);
    return text;
}

const char *core_result_type(Translator *translator, const MlirTypes *types) {
    const char *text = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < types->count; i++)
        for (uint32_t j = 0; j < part_count(types->items[i]); j++, count++) {
            const char *part = part_type(translator, types->items[i], j);
            text = text ? arena_printf(translator->arena, "%s, %s", text, part) : part;
        }
    return count > 1 ? arena_printf(translator->arena, "{ %s }", text) : text ? text : "void";
}
