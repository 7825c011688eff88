#include "semantics/mlir/view.h"

#include <string.h>

const char *index_sum(Translation *own, const char *a, const char *b) {
    int64_t x, y;
    if (is_known(a, &x) && is_known(b, &y) && !__builtin_add_overflow(x, y, &x) &&
        index_fits(own->translator, x))
        return index_constant(own, x);
    return !strcmp(a, "0") ? b : !strcmp(b, "0") ? a : emit_on_indices(own, "sum", "add nsw", a, b);
}

const char *index_product(Translation *own, const char *a, const char *b) {
    int64_t x, y;
    if (is_known(a, &x) && is_known(b, &y) && !__builtin_mul_overflow(x, y, &x) &&
        index_fits(own->translator, x))
        return index_constant(own, x);
    return !strcmp(a, "1")   ? b
           : !strcmp(b, "1") ? a
                             : emit_on_indices(own, "product", "mul nsw", a, b);
}

static bool surely_holds(const char *predicate, const char *a, const char *b) {
    int64_t x, y;
    if (!strcmp(predicate, "eq"))
        return !strcmp(a, b);
    if (!is_known(a, &x) || !is_known(b, &y) || x < 0 || y < 0)
        return false;
    return (predicate[1] == 'l' ? x < y : x > y) || (predicate[2] == 'e' && x == y);
}

void require_indices(Translation *own, const char *breach, const char *predicate, const char *a,
                     const char *b) {
    if (!surely_holds(predicate, a, b))
        emit_requirement(
            own, breach,
            emit_on_indices(own, "holds", arena_printf(own->arena, "icmp %s", predicate), a, b));
}

const MlirType *memref_type(Translation *own, const MlirType *type) {
    if (type->kind != MLIR_TYPE_MEMREF)
        writer_refuse(own->writer, "%s on %s", own->syntax->name, type->text);
    core_type(own->translator, type->element);
    return type;
}

View view_dense(Translation *own, const MlirType *element, const char *base, TextList sizes) {
    TextList strides = {ARENA_ARRAY(own->arena, const char *, sizes.count), sizes.count, 0};
    for (uint32_t i = sizes.count; i-- > 0;)
        strides.items[i] = i + 1 == sizes.count
                               ? "1"
                               : index_product(own, strides.items[i + 1], sizes.items[i + 1]);
    return (View){element, base, "0", sizes, strides, true};
}

// One that is left open is the next of `*dynamic`.
static const char *extent(Translation *own, int64_t known, const char ***dynamic) {
    return known == MLIR_DYNAMIC ? *(*dynamic)++ : index_constant(own, known);
}

static TextList extents(Translation *own, MlirNumbers known, const char ***dynamic) {
    TextList all = {0};
    for (uint32_t i = 0; i < known.count; i++)
        LIST_PUSH(own->arena, all, extent(own, known.items[i], dynamic));
    return all;
}

View view_of_memref(Translation *own, Operand memref) {
    const MlirType *type = memref_type(own, memref.type);
    const char **dynamic = memref.parts + 1;
    const char *offset = extent(own, type->offset, &dynamic);
    TextList sizes = extents(own, type->shape, &dynamic);
    if (!type->is_strided)
        return view_dense(own, type->element, memref.parts[0], sizes);
    return (View){
        type->element, memref.parts[0], offset, sizes, extents(own, type->strides, &dynamic),
        false};
}

static const char MISFIT[] = "a memref that does not fit its type";

// The stride of a dimension of size one is of no account.
static void require_stride(Translation *own, const char *size, const char *claimed,
                           const char *stride) {
    int64_t known;
    if (is_known(size, &known)) {
        if (known > 1)
            require_indices(own, MISFIT, "eq", claimed, stride);
    } else if (strcmp(claimed, stride) != 0) {
        const char *is_idle = emit_on_indices(own, "is_idle", "icmp sle", size, "1");
        require_indices(own, MISFIT, "eq", claimed,
                        emit_index_choice(own, "stride", is_idle, claimed, stride));
    }
}

void give_view(Translation *own, View view) {
    const MlirType *type = memref_type(own, result_type(own));
    expect_type(own, type->element, view.element);
    if (type->shape.count != view.sizes.count)
        writer_fail(own->writer, "does not give the rank of %s", type->text);
    const char **parts = ARENA_ARRAY(own->arena, const char *, part_count(type)), **next = parts;
    *next++ = view.base;
    if (type->offset == MLIR_DYNAMIC)
        *next++ = view.offset;
    for (uint32_t i = 0; i < type->shape.count; i++)
        if (type->shape.items[i] == MLIR_DYNAMIC)
            *next++ = view.sizes.items[i];
    for (uint32_t i = 0; i < type->strides.count; i++)
        if (type->strides.items[i] == MLIR_DYNAMIC)
            *next++ = view.strides.items[i];
    View claimed = view_of_memref(own, (Operand){type, .parts = parts});
    require_indices(own, MISFIT, "eq", claimed.offset, view.offset);
    for (uint32_t i = 0; i < type->shape.count; i++) {
        require_indices(own, MISFIT, "eq", claimed.sizes.items[i], view.sizes.items[i]);
        if (!claimed.is_dense || !view.is_dense)
            require_stride(own, claimed.sizes.items[i], claimed.strides.items[i],
                           view.strides.items[i]);
    }
    give_result(own, parts);
}

const char *view_offset_at(Translation *own, View view, TextList indices) {
    if (indices.count != view.sizes.count)
        writer_fail(own->writer, "needs %u indices", view.sizes.count);
    const char *offset = view.offset;
    for (uint32_t i = 0; i < indices.count; i++)
        if (strcmp(indices.items[i], "0") != 0)
            offset =
                index_sum(own, offset, index_product(own, indices.items[i], view.strides.items[i]));
    return offset;
}

const char *view_address_at(Translation *own, View view, TextList indices) {
    const char *offset = view_offset_at(own, view, indices);
    if (!strcmp(offset, "0"))
        return view.base;
    return emit_step(own, "address", "getelementptr inbounds %s, ptr %s, %s %s",
                     core_type(own->translator, view.element), view.base, own->translator->index,
                     offset);
}

// The core IR rounds the size of a vector, or of a number of up to 64 bits, up to a power of two.
uint64_t element_bytes(Translation *own, const MlirType *element) {
    uint64_t bits = scalar_bits(own->translator, element);
    if (element->kind == MLIR_TYPE_VECTOR)
        bits *= lanes_of(own->translator, element);
    else if (bits > 64 && bits & (bits - 1))
        bits = 0;
    if (!bits)
        writer_refuse(own->writer, "%s with elements of %s", own->syntax->name, element->text);
    return bits <= 8 ? 1 : ((uint64_t)1 << g_bit_storage(bits - 1)) / 8;
}
