// MLIR's types in the core IR. A vector of any rank is flat, in row-major order.
#include "semantics/mlir/translator.h"

enum {
    MOST_LANES = 4096
};

static _Noreturn void refuse_type(Translator *translator, const MlirType *type) {
    writer_refuse(translator->writer, "%s", type->text);
}

const MlirType *scalar_of(const MlirType *type) {
    return type->kind == MLIR_TYPE_VECTOR ? type->element : type;
}

uint32_t scalar_bits(const Translator *translator, const MlirType *type) {
    return scalar_of(type)->kind == MLIR_TYPE_INDEX ? translator->index_bits
                                                    : scalar_of(type)->bits;
}

uint32_t lanes_of(Translator *translator, const MlirType *type) {
    int64_t lanes = 1;
    for (uint32_t i = 0; i < type->shape.count; i++) {
        if (type->shape.items[i] < 1 || type->shape.items[i] > MOST_LANES / lanes)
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

static const char *struct_type(Translator *translator, const MlirType *type) {
    TextList fields = {0};
    for (uint32_t i = 0; i < type->inputs.count; i++) {
        const char *field = core_type(translator, type->inputs.items[i]);
        LIST_PUSH(translator->arena, fields, field);
    }
    return arena_printf(translator->arena, type->is_packed ? "<{ %s }>" : "{ %s }",
                        list_text(translator->arena, fields));
}

const char *core_type(Translator *translator, const MlirType *type) {
    if (type->kind == MLIR_TYPE_STRUCT)
        return struct_type(translator, type);
    if (type->kind == MLIR_TYPE_ARRAY)
        return arena_printf(translator->arena, "[%" G_GINT64_FORMAT " x %s]", type->shape.items[0],
                            core_type(translator, type->element));
    if (type->kind == MLIR_TYPE_FUNCTION)
        return "ptr";
    const MlirType *scalar = scalar_of(type);
    if (scalar->kind == MLIR_TYPE_INTEGER || scalar->kind == MLIR_TYPE_INDEX)
        return integers_like(translator, type, scalar_bits(translator, type));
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
    const MlirType *lane = scalar_of(type);
    const char *core = core_type(translator, lane);
    if (!scalar_bits(translator, lane) && lane->kind != MLIR_TYPE_POINTER)
        refuse_type(translator, type);
    const char *scalar = lane->kind == MLIR_TYPE_FLOAT     ? lane->text
                         : lane->kind == MLIR_TYPE_POINTER ? "p0"
                                                           : core;
    return type->kind == MLIR_TYPE_VECTOR
               ? arena_printf(translator->arena, "v%u%s", lanes_of(translator, type), scalar)
               : scalar;
}

uint32_t part_count(const MlirType *type) {
    uint32_t count = 1 + (type->kind == MLIR_TYPE_MEMREF && type->offset == MLIR_DYNAMIC);
    for (uint32_t i = 0; type->kind == MLIR_TYPE_MEMREF && i < type->shape.count; i++)
        count += (type->shape.items[i] == MLIR_DYNAMIC) +
                 (type->is_strided && type->strides.items[i] == MLIR_DYNAMIC);
    return count;
}

const char *part_type(Translator *translator, const MlirType *type, uint32_t part) {
    if (type->kind != MLIR_TYPE_MEMREF)
        return core_type(translator, type);
    core_type(translator, type->element);
    return part ? translator->index : "ptr";
}

const char *part_suffix(Arena *arena, const MlirType *type, uint32_t part) {
    if (part && type->offset == MLIR_DYNAMIC && !--part)
        return ".offset";
    for (uint32_t i = 0; part && i < type->shape.count; i++)
        if (type->shape.items[i] == MLIR_DYNAMIC && !--part)
            return arena_printf(arena, ".size%u", i);
    for (uint32_t i = 0; part && i < type->strides.count; i++)
        if (type->strides.items[i] == MLIR_DYNAMIC && !--part)
            return arena_printf(arena, ".stride%u", i);
    return "";
}

const char *typed_parts(Translator *translator, Operands operands) {
    TextList parts = {0};
    for (uint32_t i = 0; i < operands.count; i++)
        for (uint32_t j = 0; j < part_count(operands.items[i].type); j++)
            LIST_PUSH(translator->arena, parts,
                      arena_printf(translator->arena, "%s %s",
                                   part_type(translator, operands.items[i].type, j),
                                   operands.items[i].parts[j]));
    return list_text(translator->arena, parts);
}

uint32_t parts_in(const MlirTypes *types) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < types->count; i++)
        count += part_count(types->items[i]);
    return count;
}

const char *core_result_type(Translator *translator, const MlirTypes *types) {
    TextList parts = {0};
    for (uint32_t i = 0; i < types->count; i++)
        for (uint32_t j = 0; j < part_count(types->items[i]); j++)
            LIST_PUSH(translator->arena, parts, part_type(translator, types->items[i], j));
    if (parts.count > 1)
        return arena_printf(translator->arena, "{ %s }", list_text(translator->arena, parts));
    return parts.count ? parts.items[0] : "void";
}
