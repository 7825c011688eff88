// Reading the initialisers of constants.
#include "semantics/memory/access.h"
#include "semantics/memory/read.h"

// A lookup at an unknown offset selects among at most this many places.
enum {
    MOST_PLACES = 1 << 14
};

static uint64_t member_at(const DataLayout *layout, const Type *type, uint64_t offset) {
    if (type->kind == TYPE_ARRAY)
        return offset / MAX(1, layout_alloc_size(layout, type->element));
    uint64_t member = 0;
    while (member + 1 < type->count && layout_member_offset(layout, type, member + 1) <= offset)
        member++;
    return member;
}

// At most `size` bytes from `offset`: as many as come from one scalar, or from padding.
static Lane read_run(Encoder *encoder, const Value *value, uint64_t offset, uint32_t size) {
    Terms *terms = encoder->terms;
    const Type *type = value->type;
    uint64_t stored = layout_store_size(encoder->layout, type);
    if (offset >= stored)
        return bytes_undef(encoder, 1);
    size = (uint32_t)MIN(size, stored - offset);
    if (value->kind == VALUE_ZERO || value->kind == VALUE_POISON)
        return (Lane){term_zero(terms, 8 * size), term_bool(value->kind == VALUE_POISON),
                      provenance_of_integer(terms)};
    if (value->kind == VALUE_UNDEF)
        return bytes_undef(encoder, size);
    if (value->kind == VALUE_BYTES)
        return (Lane){term_unsigned(terms, 8, value->bytes[offset]), TERM_FALSE,
                      provenance_of_integer(terms)};
    if (value->kind == VALUE_AGGREGATE && type->kind != TYPE_VECTOR) {
        uint64_t member = member_at(encoder->layout, type, offset);
        return read_run(encoder, value->members[member],
                        offset - layout_member_offset(encoder->layout, type, member), size);
    }
    PieceList pieces = encoder_accepts_type(encoder, type)
                           ? value_as_pieces(encoder, type, encoder_value(encoder, value))
                           : (PieceList){0};
    for (uint32_t i = 0; i < pieces.count; i++) {
        const Piece *piece = &pieces.items[i];
        if (offset >= piece->offset + piece->size)
            continue;
        Lane bytes = piece->is_pointer ? bytes_of_pointer(encoder, piece->value) : piece->value;
        return bytes_slice(encoder, bytes, offset_constant(encoder, offset - piece->offset),
                           (uint32_t)MIN(size, piece->offset + piece->size - offset));
    }
    return bytes_undef(encoder, 1);
}

static Lane read_at(Encoder *encoder, const Global *global, Read read, uint64_t offset) {
    Lane bytes = {NO_TERM, TERM_FALSE, NO_TERM};
    Use use = {{0}};
    for (uint32_t done = 0; done < read.size; done = term_width(encoder->terms, bytes.bits) / 8) {
        Lane run = read_run(encoder, global->initializer, offset + done, read.size - done);
        bytes = bytes_join(encoder, bytes, use_read_lane(encoder->undef, &use, run));
    }
    use_clear(&use);
    return read.as_pointer ? pointer_of_bytes(encoder, bytes) : bytes;
}

// Selects by the bits of the offset from `bit` down. Places past `last` are out of bounds, so any
// value will do.
static Lane look_up(Encoder *encoder, const Global *global, Read read, uint64_t start,
                    uint64_t last, int bit) {
    if (bit < 0)
        return read_at(encoder, global, read, start);
    uint64_t upper = start | (uint64_t)1 << bit;
    Term is_upper = upper > last || (uint64_t)1 << bit < read.align
                        ? TERM_FALSE
                        : term_bit(encoder->terms, read.offset, (uint32_t)bit);
    if (term_is_constant(encoder->terms, is_upper))
        return look_up(encoder, global, read, is_upper == TERM_TRUE ? upper : start, last, bit - 1);
    Lane lower = look_up(encoder, global, read, start, last, bit - 1);
    return lane_ite(encoder->terms, is_upper, look_up(encoder, global, read, upper, last, bit - 1),
                    lower);
}

Lane constant_read(Encoder *encoder, const Global *global, Read read) {
    uint64_t size = layout_has_size(encoder->layout, global->value_type)
                        ? layout_alloc_size(encoder->layout, global->value_type)
                        : 0;
    uint64_t last = size > read.size ? size - read.size : 0;
    Term base = block_base(encoder, read.block);
    while (read.align > 1 &&
           term_is_zero(encoder->terms,
                        term_and(encoder->terms, base, offset_constant(encoder, read.align - 1))) !=
               TERM_TRUE)
        read.align /= 2;
    if (global->initializer->kind == VALUE_ZERO || !size)
        return size ? read_at(encoder, global, read, 0) : environment_read(encoder, NULL, read);
    if (!term_is_constant(encoder->terms, read.offset) && last / read.align > MOST_PLACES) {
        encoder->behaviour->approximation = "the contents of a large constant";
        encoder->behaviour->too_large |= encoder->world->oracle != NULL;
        return environment_read(encoder, NULL, read);
    }
    return look_up(encoder, global, read, 0, last,
                   (int)MIN(g_bit_storage(last), offset_width(encoder)) - 1);
}
