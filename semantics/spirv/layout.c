// Where the parts of a variable lie, and what the shader calls them.
#include "semantics/spirv/pointers.h"

#include <string.h>

static uint64_t unit_of(Place place) {
    return place.home == HOME_PACKED ? PACKED_BYTES : 1;
}

// Only an array of descriptors has blocks as its elements.
bool place_is_of_buffers(Place place) {
    const SpirvInstruction *element =
        type_is_array(place.type) ? place.type->members.items[0]->syntax : NULL;
    return place.home == HOME_EXPLICIT && element &&
           (decoration_of(element, NO_MEMBER, SpvDecorationBlock) ||
            decoration_of(element, NO_MEMBER, SpvDecorationBufferBlock));
}

uint64_t place_stride(Place place) {
    const ShaderType *element = place.type->members.items[0];
    if (place.home == HOME_HANDLES)
        return type_is(place.type, SpvOpTypeSampledImage) ? 0 : 1;
    if (place.home != HOME_EXPLICIT)
        return element->scalars * unit_of(place);
    if (type_is(place.type, SpvOpTypeVector))
        return place.is_row_major ? place.matrix_stride : element->bits / 8;
    if (type_is(place.type, SpvOpTypeMatrix))
        return place.is_row_major ? element->members.items[0]->bits / 8 : place.matrix_stride;
    const uint32_t *stride = decoration_of(place.type->syntax, NO_MEMBER, SpvDecorationArrayStride);
    return place_is_of_buffers(place) ? (uint64_t)1 << BUFFER_BITS : stride ? *stride : 0;
}

Place place_of_member(Place place, uint64_t index) {
    const ShaderType *type = place.type;
    Place member = place;
    member.type = type->members.items[type_is(type, SpvOpTypeStruct) ? index : 0];
    if (!type_is(type, SpvOpTypeStruct)) {
        member.offset += index * place_stride(place);
    } else if (place.home != HOME_EXPLICIT) {
        member.offset += first_scalar_of(type, index) * unit_of(place);
    } else {
        const uint32_t *offset = decoration_of(type->syntax, (int64_t)index, SpvDecorationOffset),
                       *stride =
                           decoration_of(type->syntax, (int64_t)index, SpvDecorationMatrixStride);
        member.offset += offset ? *offset : 0;
        member.matrix_stride = stride ? *stride : 0;
        member.is_row_major =
            stride && decoration_of(type->syntax, (int64_t)index, SpvDecorationRowMajor);
    }
    return member;
}

void layout_screen(Shader *shader, Place place, bool is_whole) {
    const ShaderType *type = place.type;
    decorations_screen(shader, type->syntax);
    bool is_struct = type_is(type, SpvOpTypeStruct), is_explicit = place.home == HOME_EXPLICIT;
    bool is_handle = type_is(type, SpvOpTypeImage) || type_is(type, SpvOpTypeSampler);
    if (type->core  ? is_handle != (place.home == HOME_HANDLES) || (is_explicit && type->bits == 1)
        : is_struct ? place.home == HOME_HANDLES
                    : !type->members.count ||
                          (is_explicit ? !place_stride(place) : !type->count && !is_whole))
        writer_refuse(shader->writer, "a variable of type %s in this storage class", type->text);
    if (place.home == HOME_HANDLES && type_is_array(type) && !is_whole)
        writer_refuse(shader->writer, "an array of arrays of descriptors");
    if (!type->core && !place_is_of_buffers(place) && type->count &&
        (place_of_member(place, type->count - 1).offset - place.offset) >> 32)
        writer_refuse(shader->writer, "a variable of more than 4 GB");
    for (uint32_t i = 0; i < type->members.count; i++) {
        if (is_struct && is_explicit && !decoration_of(type->syntax, i, SpvDecorationOffset))
            writer_refuse(shader->writer, "a buffer without offsets");
        layout_screen(shader, place_of_member(place, i), false);
    }
}

static const Field *fields_of(Arena *arena, Place place, const char *name) {
    const ShaderType *type = place.type;
    Field *field = ARENA_NEW(arena, Field);
    *field = (Field){arena_strndup(arena, name, strlen(name)), .offset = place.offset};
    place.offset = 0;
    if (type && type_is_array(type)) {
        field->stride = place_stride(place);
        field->count = type->count;
        LIST_PUSH(arena, field->members, fields_of(arena, place_of_member(place, 0), ""));
        return field;
    }
    for (uint64_t i = 0; type && i < type->count; i++)
        LIST_PUSH(arena, field->members,
                  fields_of(arena, place_of_member(place, i), member_suffix(arena, type, i)));
    return field;
}

const Field *fields_of_outlet(Arena *arena, const Outlet *outlet) {
    return fields_of(
        arena, (Place){outlet->is_explicit ? HOME_EXPLICIT : HOME_PACKED, .type = outlet->type},
        outlet->label);
}
