// The llvm dialect's structs, arrays and shuffles, and the casts that a lowering leaves between
// those and the types of other dialects.
#include "semantics/mlir/view.h"

#include <string.h>

// "1, 0"
static const char *position_of(Translation *own) {
    MlirNumbers position = attribute_numbers(own, "position");
    TextList indices = {0};
    for (uint32_t i = 0; i < position.count; i++)
        LIST_PUSH(own->arena, indices,
                  arena_printf(own->arena, "%" G_GINT64_FORMAT, position.items[i]));
    return list_text(own->arena, indices);
}

static void member(Translation *own) {
    emit_result(own, "%s %s, %s", own->core, typed_parts(own->translator, own->operands),
                position_of(own));
}

static void shuffle(Translation *own) {
    MlirNumbers mask = attribute_numbers(own, "mask");
    TextList lanes = {0};
    for (uint32_t i = 0; i < mask.count; i++)
        LIST_PUSH(own->arena, lanes,
                  mask.items[i] < 0
                      ? "i32 poison"
                      : arena_printf(own->arena, "i32 %" G_GINT64_FORMAT, mask.items[i]));
    emit_result(own, "shufflevector %s, <%u x i32> <%s>",
                typed_parts(own->translator, own->operands), mask.count,
                list_text(own->arena, lanes));
}

// Whether `arrays` is what the llvm dialect has for a vector of two or more dimensions.
static bool holds_rows(Translation *own, const MlirType *arrays, const MlirType *vector) {
    if (vector->kind != MLIR_TYPE_VECTOR || vector->shape.count < 2)
        return false;
    uint32_t last = vector->shape.count - 1;
    for (uint32_t i = 0; i < last; i++, arrays = arrays->element)
        if (arrays->kind != MLIR_TYPE_ARRAY || arrays->shape.items[0] != vector->shape.items[i])
            return false;
    return arrays->kind == MLIR_TYPE_VECTOR &&
           lanes_of(own->translator, arrays) == vector->shape.items[last] &&
           !strcmp(core_type(own->translator, arrays->element),
                   core_type(own->translator, vector->element));
}

static const MlirType *row_type(const MlirType *arrays) {
    return arrays->kind == MLIR_TYPE_ARRAY ? row_type(arrays->element) : arrays;
}

// The indices of the row that starts with the lane.
static const char *row_position(Translation *own, const MlirType *vector, uint32_t lane) {
    TextList indices = {0};
    int64_t inner = lanes_in(own, vector);
    for (uint32_t i = 0; i + 1 < vector->shape.count; i++) {
        inner /= vector->shape.items[i];
        LIST_PUSH(
            own->arena, indices,
            arena_printf(own->arena, "%" G_GINT64_FORMAT, lane / inner % vector->shape.items[i]));
    }
    return list_text(own->arena, indices);
}

static void rows_of_vector(Translation *own) {
    const MlirType *vector = operand_at(own, 0).type, *row = row_type(result_type(own));
    uint32_t length = lanes_in(own, row);
    const char *all = "poison";
    for (uint32_t first = 0; first < lanes_in(own, vector); first += length) {
        TextList mask = {0};
        for (uint32_t i = 0; i < length; i++)
            LIST_PUSH(own->arena, mask, arena_printf(own->arena, "i32 %u", first + i));
        const char *lanes =
            emit_step(own, "row", "shufflevector %s, %s, <%u x i32> <%s>", typed(own, 0),
                      typed(own, 0), length, list_text(own->arena, mask));
        all = emit_step(own, "rows", "insertvalue %s %s, %s %s, %s",
                        core_type(own->translator, result_type(own)), all,
                        core_type(own->translator, row), lanes, row_position(own, vector, first));
    }
    give_value(own, all);
}

static void vector_of_rows(Translation *own) {
    const MlirType *vector = result_type(own), *type = row_type(operand_at(own, 0).type);
    uint32_t count = lanes_in(own, vector), length = lanes_in(own, type);
    const char **lanes = ARENA_ARRAY(own->arena, const char *, count), *row = NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (i % length == 0)
            row = emit_step(own, "row", "extractvalue %s, %s", typed(own, 0),
                            row_position(own, vector, i));
        lanes[i] = emit_lane(own, (Operand){type, .parts = &row}, i % length);
    }
    give_lanes(own, lanes);
}

// A descriptor has the pointer that was allocated, the base, the offset, the sizes and the strides.
static bool describes(Translation *own, const MlirType *descriptor, const MlirType *memref) {
    const char *index = own->translator->index;
    uint32_t rank = memref->shape.count;
    return descriptor->kind == MLIR_TYPE_STRUCT && memref->kind == MLIR_TYPE_MEMREF &&
           !strcmp(core_type(own->translator, descriptor),
                   rank ? arena_printf(own->arena, "{ ptr, ptr, %s, [%u x %s], [%u x %s] }", index,
                                       rank, index, rank, index)
                        : arena_printf(own->arena, "{ ptr, ptr, %s }", index));
}

// A memref does not tell the pointer that was allocated, so that stays poison.
static void descriptor_of_memref(Translation *own) {
    View view = view_of_memref(own, operand_at(own, 0));
    const char *type = core_type(own->translator, result_type(own)),
               *index = own->translator->index;
    const char *all = emit_step(own, "base", "insertvalue %s poison, ptr %s, 1", type, view.base);
    all = emit_step(own, "offset", "insertvalue %s %s, %s %s, 2", type, all, index, view.offset);
    for (uint32_t i = 0; i < view.sizes.count; i++) {
        all = emit_step(own, "size", "insertvalue %s %s, %s %s, 3, %u", type, all, index,
                        view.sizes.items[i], i);
        all = emit_step(own, "stride", "insertvalue %s %s, %s %s, 4, %u", type, all, index,
                        view.strides.items[i], i);
    }
    own->translator->makes_descriptors = true;
    give_value(own, all);
}

static void memref_of_descriptor(Translation *own) {
    View view = {.element = result_type(own)->element};
    view.base = emit_step(own, "base", "extractvalue %s, 1", typed(own, 0));
    view.offset = emit_step(own, "offset", "extractvalue %s, 2", typed(own, 0));
    for (uint32_t i = 0; i < result_type(own)->shape.count; i++) {
        LIST_PUSH(own->arena, view.sizes,
                  emit_step(own, "size", "extractvalue %s, 3, %u", typed(own, 0), i));
        LIST_PUSH(own->arena, view.strides,
                  emit_step(own, "stride", "extractvalue %s, 4, %u", typed(own, 0), i));
    }
    give_view(own, view);
}

static void unrealized_cast(Translation *own) {
    if (own->operands.count != 1 || own->syntax->type->results.count != 1)
        writer_refuse(own->writer, "%s of several values", own->syntax->name);
    const MlirType *from = operand_at(own, 0).type, *to = result_type(own);
    if (holds_rows(own, to, from))
        rows_of_vector(own);
    else if (holds_rows(own, from, to))
        vector_of_rows(own);
    else if (describes(own, to, from))
        descriptor_of_memref(own);
    else if (describes(own, from, to))
        memref_of_descriptor(own);
    else if (from->kind != MLIR_TYPE_MEMREF && to->kind != MLIR_TYPE_MEMREF &&
             !strcmp(core_type(own->translator, from), core_type(own->translator, to)))
        give_constant(own, bare(own, 0), operand_at(own, 0).literal);
    else
        writer_refuse(own->writer, "%s from %s to %s", own->syntax->name, from->text, to->text);
}

const OperationRow AGGREGATE_ROWS[] = {
    {"llvm.extractvalue", member, "extractvalue"},
    {"llvm.insertvalue", member, "insertvalue"},
    {"llvm.shufflevector", shuffle, NULL},
    {"builtin.unrealized_conversion_cast", unrealized_cast, NULL},
    {0}};
