// The memref dialect.
#include "semantics/mlir/translator.h"

#include <string.h>

// A memref with all its sizes and strides, whether its type gives them or not.
typedef struct {
    const MlirType *type;
    const char *first; // points to the element whose indices are zero
    const char **sizes, **strides;
} View;

static const char *number_text(Translation *own, int64_t number) {
    return arena_printf(own->arena, "%" G_GINT64_FORMAT, number);
}

static const char *product(Translation *own, const char *what, const char *a, const char *b) {
    int64_t known;
    if (*a != '%' && *b != '%' &&
        !__builtin_mul_overflow(literal_number(own, a), literal_number(own, b), &known))
        return number_text(own, known);
    return !strcmp(a, "1")   ? b
           : !strcmp(b, "1") ? a
                             : emit_step(own, what, "mul nsw " INDEX " %s, %s", a, b);
}

static const MlirType *memref_type(Translation *own, const MlirType *type) {
    if (type->kind != MLIR_TYPE_MEMREF)
        writer_refuse(own->writer, "%s on %s", own->syntax->name, type->text);
    return type;
}

// An extent that is not in the list is the next of `*dynamic`.
static const char **extents(Translation *own, const MlirNumbers *known, const char ***dynamic) {
    const char **all = ARENA_ARRAY(own->arena, const char *, known->count);
    for (uint32_t i = 0; i < known->count; i++)
        all[i] =
            known->items[i] == MLIR_DYNAMIC ? *(*dynamic)++ : number_text(own, known->items[i]);
    return all;
}

static View view_of(Translation *own, Operand memref) {
    const MlirType *type = memref_type(own, memref.type);
    const char **dynamic = memref.parts + 1;
    View view = {type, memref.parts[0], extents(own, &type->shape, &dynamic), NULL};
    if (type->is_strided) {
        view.strides = extents(own, &type->strides, &dynamic);
        return view;
    }
    view.strides = ARENA_ARRAY(own->arena, const char *, type->shape.count);
    for (uint32_t i = type->shape.count; i-- > 0;)
        view.strides[i] = i + 1 == type->shape.count
                              ? "1"
                              : product(own, "stride", view.strides[i + 1], view.sizes[i + 1]);
    return view;
}

static void require_equal(Translation *own, const char *a, const char *b) {
    if (strcmp(a, b) != 0)
        emit_requirement(own, "fits_type", "icmp eq " INDEX " %s, %s", a, b);
}

// What the result's type says of its sizes and strides must be true.
static void give_view(Translation *own, View view) {
    const MlirType *type = memref_type(own, result_type(own));
    if (strcmp(type->element->text, view.type->element->text) != 0)
        writer_fail(own->writer, "changes the type of the elements");
    const char **parts = ARENA_ARRAY(own->arena, const char *, part_count(type)), **next = parts;
    *next++ = view.first;
    for (uint32_t i = 0; i < type->shape.count; i++)
        if (type->shape.items[i] == MLIR_DYNAMIC)
            *next++ = view.sizes[i];
    for (uint32_t i = 0; i < type->strides.count; i++)
        if (type->strides.items[i] == MLIR_DYNAMIC)
            *next++ = view.strides[i];
    View claimed = view_of(own, (Operand){type, parts});
    for (uint32_t i = 0; i < type->shape.count; i++) {
        require_equal(own, claimed.sizes[i], view.sizes[i]);
        if (type->shape.items[i] != 1)
            require_equal(own, claimed.strides[i], view.strides[i]);
    }
    give_result(own, parts);
}

static const char *element_at(Translation *own, View view, const char *const *indices,
                              const char *flags) {
    const char *offset = NULL;
    for (uint32_t i = 0; i < view.type->shape.count; i++) {
        const char *term = product(own, "offset", indices[i], view.strides[i]);
        offset = offset ? emit_step(own, "offset", "add nsw " INDEX " %s, %s", offset, term) : term;
    }
    return offset ? emit_step(own, "address", "getelementptr %s%s, ptr %s, " INDEX " %s", flags,
                              core_type(own->translator, view.type->element), view.first, offset)
                  : view.first;
}

static const char *accessed_element(Translation *own, Operand memref, TextList indices,
                                    const MlirType *type) {
    View view = view_of(own, memref);
    if (indices.count != view.type->shape.count ||
        strcmp(type->text, view.type->element->text) != 0)
        writer_fail(own->writer, "does not fit %s", view.type->text);
    for (uint32_t i = 0; i < indices.count; i++)
        emit_requirement(own, "is_in_bounds", "icmp ult " INDEX " %s, %s", indices.items[i],
                         view.sizes[i]);
    return element_at(own, view, indices.items, "inbounds ");
}

void emit_load(Translation *own, Operand memref, TextList indices) {
    const char *address = accessed_element(own, memref, indices, result_type(own));
    emit_result(own, "load %s, ptr %s", core_type(own->translator, result_type(own)), address);
}

void emit_store(Translation *own, Operand value, Operand memref, TextList indices) {
    const char *address = accessed_element(own, memref, indices, value.type);
    emit_effect(own, "store %s %s, ptr %s", core_type(own->translator, value.type), value.parts[0],
                address);
}

static TextList values_of(Translation *own, Operands operands) {
    TextList values = {0};
    for (uint32_t i = 0; i < operands.count; i++)
        LIST_PUSH(own->arena, values, operands.items[i].parts[0]);
    return values;
}

static void load(Translation *own) {
    emit_load(own, operand_at(own, 0), values_of(own, operands_after(own, 1)));
}

static void store(Translation *own) {
    emit_store(own, operand_at(own, 0), operand_at(own, 1), values_of(own, operands_after(own, 2)));
}

static void allocate(Translation *own) {
    const MlirType *type = memref_type(own, result_type(own));
    TextList sizes = values_of(own, operand_segments(own, 2)[0]);
    if (type->is_strided)
        writer_refuse(own->writer, "%s of %s", own->syntax->name, type->text);
    expect_operands(own, part_count(type) - 1);
    const char **all = extents(own, &type->shape, &sizes.items), *count = "1";
    for (uint32_t i = 0; i < type->shape.count; i++) {
        if (*all[i] == '%' || *all[i] == '-')
            emit_requirement(own, "has_size", "icmp sge " INDEX " %s, 0", all[i]);
        count = product(own, "count", count, all[i]);
    }
    // No operation here can see more alignment than an element needs.
    attribute_if_any(own, "alignment");
    const char *element = core_type(own->translator, type->element);
    const char **parts = ARENA_ARRAY(own->arena, const char *, part_count(type));
    parts[0] = emit_step(own, "data", "alloca %s, " INDEX " %s", element, count);
    for (uint32_t i = 0; i < own->operands.count; i++)
        parts[i + 1] = bare(own, i);
    // The core IR gives each type the next power of two as its size.
    uint32_t bits = scalar_bits(type->element) * lanes_of(own->translator, type->element);
    if (bits == 0 || (bits > 64 && bits & (bits - 1)))
        writer_refuse(own->writer, "%s of %s", own->syntax->name, type->text);
    const char *bytes = number_text(own, bits <= 8 ? 1 : (1 << g_bit_storage(bits - 1)) / 8);
    emit_effect(own,
                "call void @llvm.memset.p0." INDEX "(ptr %s, i8 poison, " INDEX " %s, i1 false)",
                parts[0], product(own, "bytes", count, bytes));
    give_result(own, parts);
}

static void dimension(Translation *own) {
    View view = view_of(own, operand_at(own, 0));
    const char *which = bare(own, 1), *size = "poison";
    for (uint32_t i = 0; i < view.type->shape.count; i++)
        if (*which == '%')
            size = emit_step(own, "size", "select i1 %s, " INDEX " %s, " INDEX " %s",
                             emit_step(own, "is_it", "icmp eq " INDEX " %s, %u", which, i),
                             view.sizes[i], size);
        else if (!strcmp(which, number_text(own, i)))
            size = view.sizes[i];
    if (*which == '%' || !strcmp(size, "poison"))
        emit_requirement(own, "is_dimension", "icmp ult " INDEX " %s, %u", which,
                         view.type->shape.count);
    give_value(own, size);
}

static void rank(Translation *own) {
    give_value(own, number_text(own, memref_type(own, operand_at(own, 0).type)->shape.count));
}

// The offset is part of the pointer, so a claim about it cannot be checked.
static void cast(Translation *own) {
    View view = view_of(own, operand_at(own, 0));
    const MlirType *type = memref_type(own, result_type(own));
    if (type->shape.count != view.type->shape.count)
        writer_fail(own->writer, "changes the rank");
    if (type->offset != MLIR_DYNAMIC && type->offset != view.type->offset)
        writer_refuse(own->writer, "%s to a known offset", own->syntax->name);
    give_view(own, view);
}

static const char **subview_extents(Translation *own, const char *name, Operands dynamic) {
    MlirNumbers known = attribute_numbers(own, name);
    uint32_t open = 0;
    for (uint32_t i = 0; i < known.count; i++)
        open += known.items[i] == MLIR_DYNAMIC;
    if (known.count != operand_at(own, 0).type->shape.count || open != dynamic.count)
        writer_fail(own->writer, "has %s that do not fit", name);
    TextList values = values_of(own, dynamic);
    return extents(own, &known, &values.items);
}

// A result of lower rank lacks dimensions of size one.
static void subview(Translation *own) {
    View whole = view_of(own, operand_at(own, 0));
    const MlirType *type = memref_type(own, result_type(own));
    const Operands *segments = operand_segments(own, 4);
    const char **offsets = subview_extents(own, "static_offsets", segments[1]);
    const char **sizes = subview_extents(own, "static_sizes", segments[2]);
    const char **strides = subview_extents(own, "static_strides", segments[3]);
    View part = {whole.type, element_at(own, whole, offsets, ""), sizes, strides};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < whole.type->shape.count; i++) {
        if (!strcmp(sizes[i], "1") && (kept == type->shape.count || type->shape.items[kept] != 1))
            continue;
        if (*sizes[i] == '%' || *sizes[i] == '-')
            emit_requirement(own, "has_size", "icmp sge " INDEX " %s, 0", sizes[i]);
        part.sizes[kept] = sizes[i];
        part.strides[kept++] = product(own, "stride", strides[i], whole.strides[i]);
    }
    if (kept != type->shape.count)
        writer_fail(own->writer, "does not give %s", type->text);
    give_view(own, part);
}

const OperationRow MEMREF_ROWS[] = {
    {"memref.load", load, NULL},       {"memref.store", store, NULL},
    {"memref.alloca", allocate, NULL}, {"memref.dim", dimension, NULL},
    {"memref.rank", rank, NULL},       {"memref.cast", cast, NULL},
    {"memref.subview", subview, NULL}, {0}};
