#include "ir/layout.h"

#include <assert.h>
#include <glib.h>
#include <string.h>

typedef struct {
    bool sized;
    uint64_t store_size, align, preferred_align;
} Measures;

static Measures measure(const DataLayout *layout, const Type *type);

PointerLayout layout_pointer(const DataLayout *layout, uint32_t address_space) {
    PointerLayout pointer = layout->pointers.items[0];
    for (uint32_t i = 1; i < layout->pointers.count; i++)
        if (layout->pointers.items[i].address_space == address_space)
            pointer = layout->pointers.items[i];
    pointer.address_space = address_space;
    for (uint32_t i = 0; i < layout->non_integral_spaces.count; i++)
        pointer.non_integral |= layout->non_integral_spaces.items[i] == address_space;
    return pointer;
}

static uint64_t round_up(uint64_t size, uint64_t align) {
    return (size + align - 1) & ~(align - 1);
}

static uint64_t alloc_size(Measures measures) {
    return round_up(measures.store_size, measures.align);
}

static Measures measures_of(uint64_t store_size, uint64_t align, uint64_t preferred_align) {
    bool sized = store_size <= INT64_MAX && round_up(store_size, align) <= INT64_MAX;
    return (Measures){sized, store_size, align, preferred_align};
}

// An integer is aligned as the next wider one that the layout lists, or else as the widest.
static Measures measure_integer(const DataLayout *layout, uint32_t bits) {
    ScalarLayout best = {0};
    for (uint32_t i = 0; i < layout->scalars.count; i++) {
        ScalarLayout entry = layout->scalars.items[i];
        bool better = best.bits < bits ? entry.bits > best.bits
                                       : entry.bits >= bits && entry.bits < best.bits;
        if (entry.kind == 'i' && better)
            best = entry;
    }
    return measures_of((bits + 7) / 8, best.align, best.preferred_align);
}

// A float or a vector that the layout does not list is aligned to its size.
static Measures measure_listed(const DataLayout *layout, char kind, uint64_t bits) {
    uint64_t size = (bits + 7) / 8;
    for (uint32_t i = 0; i < layout->scalars.count; i++) {
        ScalarLayout entry = layout->scalars.items[i];
        if (entry.kind == kind && entry.bits == bits)
            return measures_of(size, entry.align, entry.preferred_align);
    }
    uint64_t align = 1;
    while (align < size)
        align *= 2;
    return measures_of(size, align, align);
}

// Lays out the fields before `stop`, and pads to where field `stop`, or the next struct, begins.
static StructLayout place_fields(const DataLayout *layout, const Type *type, uint64_t stop,
                                 uint64_t *offsets) {
    StructLayout placed = {.layout = layout, .align = 1, .offsets = offsets};
    for (uint64_t i = 0; i < type->count; i++) {
        Measures field = measure(layout, type->fields[i]);
        if (!field.sized)
            return placed;
        uint64_t align = type->packed ? 1 : field.align;
        placed.align = MAX(placed.align, align);
        placed.size = round_up(placed.size, align);
        if (i == stop || placed.size > INT64_MAX)
            return placed;
        if (offsets)
            offsets[i] = placed.size;
        placed.size += alloc_size(field);
        if (placed.size > INT64_MAX)
            return placed;
    }
    placed.size = round_up(placed.size, placed.align);
    placed.sized = !type->opaque;
    return placed;
}

static const StructLayout *remembered(const DataLayout *layout, const Type *type) {
    const StructLayout *known = type->laid_out;
    bool applies =
        known && (known->layout == layout || strcmp(known->layout->text, layout->text) == 0);
    return applies ? known : NULL;
}

static Measures measure_struct(const DataLayout *layout, const Type *type) {
    const StructLayout *known = remembered(layout, type);
    StructLayout placed = known ? *known : place_fields(layout, type, type->count, NULL);
    if (!placed.sized)
        return (Measures){.align = 1};
    return measures_of(placed.size, type->packed ? 1 : MAX(placed.align, layout->aggregate_align),
                       MAX(placed.align, layout->aggregate_preferred_align));
}

static Measures measure_array(const DataLayout *layout, const Type *type) {
    Measures element = measure(layout, type->element);
    uint64_t size;
    if (!element.sized || __builtin_mul_overflow(alloc_size(element), type->count, &size))
        return (Measures){.align = 1};
    return measures_of(size, element.align, element.preferred_align);
}

static Measures measure(const DataLayout *layout, const Type *type) {
    const Type *lane = type_scalar(type);
    PointerLayout pointer = {0};
    if (lane->kind == TYPE_POINTER)
        pointer = layout_pointer(layout, lane->address_space);
    switch (type->kind) {
    case TYPE_INTEGER:
        return measure_integer(layout, type->bits);
    case TYPE_FLOAT:
        return measure_listed(layout, 'f', type->bits);
    case TYPE_POINTER:
        return measures_of((pointer.bits + 7) / 8, pointer.align, pointer.preferred_align);
    case TYPE_VECTOR: {
        uint64_t bits = type->count * (lane->kind == TYPE_POINTER ? pointer.bits : lane->bits);
        Measures vector = measure_listed(layout, 'v', bits);
        vector.sized = !type->scalable && lane->kind != TYPE_TARGET;
        return vector;
    }
    case TYPE_ARRAY:
        return measure_array(layout, type);
    case TYPE_STRUCT:
        return measure_struct(layout, type);
    default:
        return (Measures){.align = 1};
    }
}

static Measures measure_sized(const DataLayout *layout, const Type *type) {
    Measures measures = measure(layout, type);
    assert(measures.sized);
    return measures;
}

void layout_remember(const DataLayout *layout, Arena *arena, Type *structure) {
    uint64_t *offsets = ARENA_ARRAY(arena, uint64_t, structure->count);
    StructLayout placed = place_fields(layout, structure, structure->count, offsets);
    structure->laid_out = arena_copy(arena, &placed, sizeof placed);
}

bool layout_has_size(const DataLayout *layout, const Type *type) {
    return measure(layout, type).sized;
}

uint64_t layout_store_size(const DataLayout *layout, const Type *type) {
    return measure_sized(layout, type).store_size;
}

uint64_t layout_alloc_size(const DataLayout *layout, const Type *type) {
    return alloc_size(measure_sized(layout, type));
}

uint64_t layout_align(const DataLayout *layout, const Type *type) {
    return measure_sized(layout, type).align;
}

uint64_t layout_preferred_align(const DataLayout *layout, const Type *type) {
    return measure_sized(layout, type).preferred_align;
}

uint64_t layout_member_offset(const DataLayout *layout, const Type *type, uint64_t index) {
    if (type->kind != TYPE_STRUCT)
        return index * layout_alloc_size(layout, type->element);
    assert(index < type->count);
    const StructLayout *known = remembered(layout, type);
    return known ? known->offsets[index] : place_fields(layout, type, index, NULL).size;
}
