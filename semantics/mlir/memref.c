// The operations that allocate, read or write a memref.
#include "semantics/calls/allocation.h"
#include "semantics/mlir/view.h"

#include <string.h>

enum {
    HEAP_ALIGNMENT = 16,
    MOST_STRIDED_COPIES = 256
};

static const char *accessed_element(Translation *own, View view, TextList indices) {
    for (uint32_t i = 0; i < MIN(indices.count, view.sizes.count); i++)
        require_indices(own, "an index out of bounds", "ult", indices.items[i],
                        view.sizes.items[i]);
    return view_address_at(own, view, indices);
}

// A row of elements may be accessed as one vector, which needs only their alignment.
static const char *accessed_row(Translation *own, View view, TextList indices,
                                const MlirType *type) {
    uint64_t bytes = element_bytes(own, view.element);
    uint32_t last = view.sizes.count - 1;
    if (type->shape.count != 1 || !view.sizes.count || strcmp(view.strides.items[last], "1") != 0 ||
        8 * bytes != scalar_bits(own->translator, type))
        writer_refuse(own->writer, "%s of %s", own->syntax->name, type->text);
    expect_type(own, type->element, view.element);
    const char *address = accessed_element(own, view, indices);
    const char *left =
        emit_on_indices(own, "left", "sub", view.sizes.items[last], indices.items[last]);
    require_indices(own, "an index out of bounds", "ule", index_constant(own, type->shape.items[0]),
                    left);
    // The core IR aligns an i64 to four bytes.
    uint64_t align = MAX(attribute_alignment(own),
                         view.element->kind == MLIR_TYPE_FLOAT ? bytes : MIN(bytes, 4));
    return arena_printf(own->arena, "%s, align %" G_GUINT64_FORMAT, address, align);
}

// The address, and the alignment if there is one.
static const char *accessed(Translation *own, Operand memref, TextList indices,
                            const MlirType *type) {
    View view = view_of_memref(own, memref);
    if (strstr(own->syntax->name, "vector") && type->kind == MLIR_TYPE_VECTOR &&
        view.element->kind != MLIR_TYPE_VECTOR)
        return accessed_row(own, view, indices, type);
    expect_type(own, type, view.element);
    const char *address = accessed_element(own, view, indices);
    uint64_t align = attribute_alignment(own);
    return align ? arena_printf(own->arena, "%s, align %" G_GUINT64_FORMAT, address, align)
                 : address;
}

void emit_load(Translation *own, Operand memref, TextList indices) {
    const char *place = accessed(own, memref, indices, result_type(own));
    emit_result(own, "load %s, ptr %s", core_type(own->translator, result_type(own)), place);
}

void emit_store(Translation *own, Operand value, Operand memref, TextList indices) {
    const char *place = accessed(own, memref, indices, value.type);
    emit_effect(own, "store %s %s, ptr %s", core_type(own->translator, value.type), value.parts[0],
                place);
}

static void load(Translation *own) {
    emit_load(own, operand_at(own, 0), indices_of(own, operands_after(own, 1)));
}

static void store(Translation *own) {
    emit_store(own, operand_at(own, 0), operand_at(own, 1),
               indices_of(own, operands_after(own, 2)));
}

const char *emit_widened(Translation *own, Operand number) {
    uint32_t bits = scalar_bits(own->translator, number.type);
    int64_t known;
    if (bits == 64 || (is_known(number.parts[0], &known) && known >= 0))
        return number.parts[0];
    return emit_step(own, "wide", "zext %s %s to i64", core_type(own->translator, number.type),
                     number.parts[0]);
}

// As an i64.
static const char *element_count(Translation *own, View dense) {
    const char *count =
        dense.sizes.count ? index_product(own, dense.sizes.items[0], dense.strides.items[0]) : "1";
    return emit_widened(own, (Operand){&(MlirType){.kind = MLIR_TYPE_INDEX}, .parts = &count});
}

static const char *byte_count(Translation *own, View dense, const char *count) {
    int64_t known, each = (int64_t)element_bytes(own, dense.element);
    if (is_known(count, &known) && !__builtin_mul_overflow(known, each, &known))
        return arena_printf(own->arena, "%" G_GINT64_FORMAT, known);
    return emit_step(own, "bytes", "mul nsw i64 %s, %" G_GINT64_FORMAT, count, each);
}

const char *emit_allocation(Translation *own, uint64_t align, const char *bytes) {
    emit_declaration(own, "ptr @\"" SURE_ALLOCATION "\"(i64, i64)");
    return emit_named(own, "call ptr @\"" SURE_ALLOCATION "\"(i64 %" G_GUINT64_FORMAT ", i64 %s)",
                      MAX(align, HEAP_ALIGNMENT), bytes);
}

// The row says whether it is on the stack. Fresh elements are poison.
static void allocate(Translation *own) {
    const MlirType *type = memref_type(own, result_type(own));
    if (type->is_strided)
        writer_refuse(own->writer, "%s of %s", own->syntax->name, type->text);
    TextList sizes = indices_of(own, operand_segments(own, 2)[0]);
    expect_operands(own, sizes.count);
    expect_operands(own, part_count(type) - 1);
    const char **parts = ARENA_ARRAY(own->arena, const char *, part_count(type));
    for (uint32_t i = 0; i < sizes.count; i++) {
        require_indices(own, "a negative size", "sge", sizes.items[i], "0");
        parts[i + 1] = sizes.items[i];
    }
    View view = view_of_memref(own, (Operand){type, .parts = parts});
    const char *count = element_count(own, view), *bytes = byte_count(own, view, count);
    uint64_t align = attribute_alignment(own);
    align = MAX(align, element_bytes(own, type->element));
    own->translator->stack_objects += own->core != NULL;
    parts[0] = own->core ? emit_named(own, "alloca %s, i64 %s, align %" G_GUINT64_FORMAT,
                                      core_type(own->translator, type->element), count, align)
                         : emit_allocation(own, align, bytes);
    // If nothing can reach the object of an earlier lap, one serves all. Induction needs that.
    int64_t known;
    if (own->core && is_known(count, &known) && !own->translator->keeps_memrefs)
        emit_hoist(own);
    emit_effect(own, "call void @llvm.memset.p0.i64(ptr %s, i8 poison, i64 %s, i1 false)", parts[0],
                bytes);
    give_result(own, parts);
}

void emit_deallocation(Translation *own, const char *pointer) {
    emit_declaration(own, "void @\"" SURE_DEALLOCATION "\"(ptr)");
    emit_effect(own, "call void @\"" SURE_DEALLOCATION "\"(ptr %s)", pointer);
}

static void deallocate(Translation *own) {
    emit_deallocation(own, view_of_memref(own, operand_at(own, 0)).base);
}

static void get_global(Translation *own) {
    const char *name;
    if (strcmp(symbol_used(own, "name", &name)->name, "memref.global") != 0 ||
        part_count(memref_type(own, result_type(own))) != 1)
        writer_fail(own->writer, "needs a memref.global of a static shape");
    give_result(own, arena_copy(own->arena, &name, sizeof name));
}

// The indices of each element, which the sizes of either side must tell.
static uint32_t list_elements(Translation *own, View from, View to, TextList **elements) {
    int64_t *sizes = ARENA_ARRAY(own->arena, int64_t, from.sizes.count), count = 1;
    for (uint32_t i = 0; i < from.sizes.count; count *= sizes[i++])
        if (!(is_known(from.sizes.items[i], &sizes[i]) || is_known(to.sizes.items[i], &sizes[i])) ||
            sizes[i] < 0 || sizes[i] > MOST_STRIDED_COPIES ||
            count * sizes[i] > MOST_STRIDED_COPIES)
            writer_refuse(own->writer, "%s with strides, of a large or dynamic shape",
                          own->syntax->name);
    *elements = ARENA_ARRAY(own->arena, TextList, count);
    for (int64_t i = 0; i < count; i++)
        for (int64_t j = 0, inner = count; j < from.sizes.count; j++) {
            inner /= sizes[j];
            LIST_PUSH(own->arena, (*elements)[i], index_constant(own, i / inner % sizes[j]));
        }
    return (uint32_t)count;
}

static void copy_each(Translation *own, View from, View to) {
    const char *type = core_type(own->translator, from.element);
    TextList *elements;
    uint32_t count = list_elements(own, from, to, &elements);
    const char **values = ARENA_ARRAY(own->arena, const char *, count);
    for (uint32_t i = 0; i < count; i++)
        values[i] = emit_step(own, "element", "load %s, ptr %s", type,
                              view_address_at(own, from, elements[i]));
    for (uint32_t i = 0; i < count; i++)
        emit_effect(own, "store %s %s, ptr %s", type, values[i],
                    view_address_at(own, to, elements[i]));
}

static bool is_contiguous(View view) {
    return view.is_dense || (view.strides.count == 1 && !strcmp(view.strides.items[0], "1"));
}

static const char *first_element(Translation *own, View view) {
    view.sizes.count = 0;
    return view_address_at(own, view, (TextList){0});
}

// All is read before anything is written.
static void copy(Translation *own) {
    View from = view_of_memref(own, operand_at(own, 0)),
         to = view_of_memref(own, operand_at(own, 1));
    expect_type(own, to.element, from.element);
    if (from.sizes.count != to.sizes.count)
        writer_fail(own->writer, "changes the rank");
    for (uint32_t i = 0; i < from.sizes.count; i++)
        require_indices(own, "a copy between different shapes", "eq", from.sizes.items[i],
                        to.sizes.items[i]);
    if (!is_contiguous(from) || !is_contiguous(to)) {
        copy_each(own, from, to);
        return;
    }
    const char *source = first_element(own, from), *destination = first_element(own, to);
    emit_effect(own, "call void @llvm.memmove.p0.p0.i64(ptr %s, ptr %s, i64 %s, i1 false)",
                destination, source, byte_count(own, from, element_count(own, from)));
}

const OperationRow MEMREF_ROWS[] = {{"memref.load|vector.load", load, NULL},
                                    {"memref.store|vector.store", store, NULL},
                                    {"memref.alloca", allocate, "alloca"},
                                    {"memref.alloc", allocate, NULL},
                                    {"memref.dealloc", deallocate, NULL},
                                    {"memref.get_global", get_global, NULL},
                                    {"memref.copy", copy, NULL},
                                    {0}};
