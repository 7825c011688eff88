// The operations that make one memref of another, or tell its shape. None touches an element.
#include "semantics/mlir/view.h"

#include <string.h>

static View source_view(Translation *own) {
    return view_of_memref(own, operand_at(own, 0));
}

static void dimension(Translation *own) {
    View view = source_view(own);
    const char *which = indices_of(own, operands_from(own, 1, 1)).items[0], *size = "poison";
    int64_t known;
    require_indices(own, "a dimension that the memref does not have", "ult", which,
                    index_constant(own, view.sizes.count));
    for (uint32_t i = 0; i < view.sizes.count; i++)
        if (!is_known(which, &known))
            size = emit_index_choice(
                own, "size",
                emit_on_indices(own, "is_it", "icmp eq", which, index_constant(own, i)),
                view.sizes.items[i], size);
        else if (known == i)
            size = view.sizes.items[i];
    give_value(own, size);
}

static void rank(Translation *own) {
    give_value(own, index_constant(own, memref_type(own, operand_at(own, 0).type)->shape.count));
}

static void cast(Translation *own) {
    give_view(own, source_view(own));
}

// The offsets, sizes and strides that an operation is given.
typedef struct {
    TextList offsets, sizes, strides;
} Layout;

static Layout layout_given(Translation *own) {
    const Operands *segments = operand_segments(own, 4);
    Layout layout = {attribute_indices(own, "static_offsets", segments[1]),
                     attribute_indices(own, "static_sizes", segments[2]),
                     attribute_indices(own, "static_strides", segments[3])};
    if (layout.sizes.count != layout.strides.count)
        writer_fail(own->writer, "needs one stride for each size");
    for (uint32_t i = 0; i < layout.sizes.count; i++)
        require_indices(own, "a negative size", "sge", layout.sizes.items[i], "0");
    return layout;
}

// An empty slice may start at the end.
static void require_inside(Translation *own, const char *whole, const char *first, const char *size,
                           const char *stride) {
    static const char BREACH[] = "a subview out of bounds";
    require_indices(own, BREACH, "ule", first, whole);
    if (!strcmp(stride, "1")) {
        int64_t x, y;
        require_indices(own, BREACH, "ule", size,
                        is_known(whole, &x) && is_known(first, &y) && 0 <= y && y <= x
                            ? index_constant(own, x - y)
                            : emit_on_indices(own, "left", "sub", whole, first));
        return;
    }
    const char *last =
        index_sum(own, first, index_product(own, index_sum(own, size, "-1"), stride));
    const char *is_inside = emit_step(own, "is_inside", "and i1 %s, %s",
                                      emit_on_indices(own, "first", "icmp ult", first, whole),
                                      emit_on_indices(own, "last", "icmp ult", last, whole));
    emit_requirement(own, BREACH,
                     emit_step(own, "holds", "select i1 %s, i1 true, i1 %s",
                               emit_on_indices(own, "is_empty", "icmp eq", size, "0"), is_inside));
}

// A result of lower rank lacks dimensions whose static size is one.
static void subview(Translation *own) {
    View whole = source_view(own);
    const MlirNumbers *shape = &memref_type(own, result_type(own))->shape;
    Layout slice = layout_given(own);
    MlirNumbers static_sizes = attribute_numbers(own, "static_sizes");
    if (slice.sizes.count != whole.sizes.count || slice.offsets.count != whole.sizes.count)
        writer_fail(own->writer, "needs an offset and a size for each dimension");
    View part = {whole.element, .base = whole.base};
    for (uint32_t i = 0; i < whole.sizes.count; i++) {
        require_inside(own, whole.sizes.items[i], slice.offsets.items[i], slice.sizes.items[i],
                       slice.strides.items[i]);
        uint32_t kept = part.sizes.count;
        if (static_sizes.items[i] == 1 && (kept >= shape->count || shape->items[kept] != 1))
            continue;
        LIST_PUSH(own->arena, part.sizes, slice.sizes.items[i]);
        LIST_PUSH(own->arena, part.strides,
                  index_product(own, slice.strides.items[i], whole.strides.items[i]));
    }
    part.offset = view_offset_at(own, whole, slice.offsets);
    give_view(own, part);
}

static void reinterpret(Translation *own) {
    View source = source_view(own);
    Layout layout = layout_given(own);
    if (layout.offsets.count != 1)
        writer_fail(own->writer, "needs one offset");
    give_view(own, (View){source.element, source.base, layout.offsets.items[0], layout.sizes,
                          layout.strides, false});
}

static void metadata(Translation *own) {
    View view = source_view(own);
    give_view(own, view_dense(own, view.element, view.base, (TextList){0}));
    give_value(own, view.offset);
    for (uint32_t i = 0; i < view.sizes.count; i++)
        give_value(own, view.sizes.items[i]);
    for (uint32_t i = 0; i < view.strides.count; i++)
        give_value(own, view.strides.items[i]);
}

static void base_address(Translation *own) {
    emit_result(own, "ptrtoint ptr %s to %s", source_view(own).base, own->translator->index);
}

static void transpose(Translation *own) {
    View source = source_view(own), view = {source.element, source.base, .offset = source.offset};
    const AffineMap *map = &attribute_of(own, "permutation", MLIR_ATTRIBUTE_MAP)->map;
    for (uint32_t i = 0; i < map->results.count; i++) {
        const AffineExpression *from = map->results.items[i];
        if (from->kind != AFFINE_INPUT || from->number >= source.sizes.count)
            writer_fail(own->writer, "needs a permutation");
        LIST_PUSH(own->arena, view.sizes, source.sizes.items[from->number]);
        LIST_PUSH(own->arena, view.strides, source.strides.items[from->number]);
    }
    give_view(own, view);
}

// For each of `groups` dimensions, where its run among `rank` others starts; then `rank`.
static uint32_t *group_starts(Translation *own, uint32_t groups, uint32_t rank) {
    const MlirAttribute *list = attribute_if_any(own, "reassociation");
    if (!list || list->members.count != groups)
        writer_fail(own->writer, "needs a reassociation of %u groups", groups);
    uint32_t *starts = ARENA_ARRAY(own->arena, uint32_t, groups + 1);
    for (uint32_t i = 0; i < groups; i++) {
        MlirNumbers group = numbers_in(own, list->members.items[i].value);
        bool is_in_order = group.count > 0;
        for (uint32_t j = 0; j < group.count; j++)
            is_in_order &= group.items[j] == starts[i] + j;
        starts[i + 1] = starts[i] + group.count;
        if (!is_in_order || (i + 1 == groups && starts[groups] != rank))
            writer_fail(own->writer, "has a reassociation that does not fit");
    }
    return starts;
}

// Takes an outer dimension into one of `*size` and `*stride`.
static void absorb(Translation *own, const char *outer_size, const char *outer_stride,
                   const char **size, const char **stride) {
    if (!strcmp(*size, "1")) {
        *stride = outer_stride;
    } else if (strcmp(outer_size, "1") != 0) {
        int64_t known;
        const char *span = index_product(own, *size, *stride);
        if (!is_known(*size, &known)) {
            const char *is_idle = emit_on_indices(own, "is_idle", "icmp sle", *size, "1");
            span = emit_index_choice(own, "span", is_idle, outer_stride, span);
            *stride = emit_index_choice(own, "stride", is_idle, outer_stride, *stride);
        }
        if (!is_known(outer_size, &known))
            span = emit_index_choice(own, "span",
                                     emit_on_indices(own, "is_idle", "icmp sle", outer_size, "1"),
                                     outer_stride, span);
        require_indices(own, "collapsing dimensions that are not contiguous", "eq", span,
                        outer_stride);
    }
}

static void collapse(Translation *own) {
    View source = source_view(own), view = {source.element, source.base, .offset = source.offset};
    uint32_t groups = memref_type(own, result_type(own))->shape.count;
    const uint32_t *starts = group_starts(own, groups, source.sizes.count);
    for (uint32_t i = 0; i < groups; i++) {
        uint32_t j = starts[i + 1] - 1;
        const char *size = source.sizes.items[j], *stride = source.strides.items[j];
        while (j-- > starts[i]) {
            if (!source.is_dense)
                absorb(own, source.sizes.items[j], source.strides.items[j], &size, &stride);
            size = index_product(own, size, source.sizes.items[j]);
        }
        LIST_PUSH(own->arena, view.sizes, size);
        LIST_PUSH(own->arena, view.strides, stride);
    }
    view.is_dense = source.is_dense;
    give_view(own, view);
}

// Before release 19, a group's one dynamic size is what the others leave.
static TextList inferred_sizes(Translation *own, View source, MlirNumbers shape,
                               const uint32_t *starts) {
    TextList sizes = {0};
    for (uint32_t i = 0, group = 0; i < shape.count; i++) {
        group += group + 1 < source.sizes.count && i == starts[group + 1];
        const char *others = "1";
        if (shape.items[i] != MLIR_DYNAMIC || !source.sizes.count) {
            LIST_PUSH(own->arena, sizes, index_constant(own, shape.items[i]));
            continue;
        }
        for (uint32_t j = starts[group]; j < starts[group + 1]; j++)
            if (j != i && shape.items[j] == MLIR_DYNAMIC)
                writer_fail(own->writer, "has two dynamic sizes in one group");
            else if (j != i)
                others = index_product(own, others, index_constant(own, shape.items[j]));
        LIST_PUSH(own->arena, sizes,
                  emit_on_indices(own, "size", "sdiv", source.sizes.items[group], others));
    }
    return sizes;
}

static void expand(Translation *own) {
    View source = source_view(own), view = source;
    MlirNumbers shape = memref_type(own, result_type(own))->shape;
    const uint32_t *starts = group_starts(own, source.sizes.count, shape.count);
    view.sizes = attribute_if_any(own, "static_output_shape")
                     ? attribute_indices(own, "static_output_shape", operands_after(own, 1))
                     : inferred_sizes(own, source, shape, starts);
    if (view.sizes.count != shape.count)
        writer_fail(own->writer, "needs a size for each dimension");
    view.strides = (TextList){0};
    for (uint32_t i = 0; i < shape.count; i++) {
        require_indices(own, "a negative size", "sge", view.sizes.items[i], "0");
        LIST_PUSH(own->arena, view.strides, "1");
    }
    for (uint32_t i = 0; i < source.sizes.count; i++) {
        const char *inner = "1";
        for (uint32_t j = starts[i + 1]; j-- > starts[i];) {
            view.strides.items[j] = index_product(own, inner, source.strides.items[i]);
            inner = index_product(own, inner, view.sizes.items[j]);
        }
        require_indices(own, "sizes whose product is not the size that they expand", "eq", inner,
                        source.sizes.items[i]);
    }
    give_view(own, view);
}

// From release 21 it has a result, which is poison if the promise is false.
static void assume_alignment(Translation *own) {
    View view = source_view(own);
    uint64_t align = attribute_alignment(own);
    if (!align)
        writer_fail(own->writer, "needs an alignment");
    if (!own->syntax->type->results.count) {
        emit_effect(
            own, "call void @llvm.assume(i1 true) [ \"align\"(ptr %s, i64 %" G_GUINT64_FORMAT ") ]",
            view.base, align);
        return;
    }
    view.base = emit_named(own, "call align %" G_GUINT64_FORMAT " ptr @llvm.ssa.copy.p0(ptr %s)",
                           align, view.base);
    give_view(own, view);
}

const OperationRow RESHAPE_ROWS[] = {
    {"memref.dim", dimension, NULL},
    {"memref.rank", rank, NULL},
    {"memref.cast", cast, NULL},
    {"memref.subview", subview, NULL},
    {"memref.reinterpret_cast", reinterpret, NULL},
    {"memref.extract_strided_metadata", metadata, NULL},
    {"memref.extract_aligned_pointer_as_index", base_address, NULL},
    {"memref.transpose", transpose, NULL},
    {"memref.collapse_shape", collapse, NULL},
    {"memref.expand_shape", expand, NULL},
    {"memref.assume_alignment", assume_alignment, NULL},
    {0}};
