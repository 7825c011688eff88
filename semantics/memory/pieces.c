// How values lie in memory.
#include "semantics/memory/access.h"
#include "semantics/memory/escape.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/read.h"
#include "semantics/memory/spaces.h"
#include "semantics/memory/ties.h"
#include "semantics/values/vectors.h"

#include <string.h>

// Visits the scalars, and the vectors whose lanes are not whole bytes.
typedef void (*LeafVisitor)(void *context, const Type *type, uint64_t offset, uint32_t first_lane);

static void visit_leaves(const DataLayout *layout, const Type *type, uint64_t offset, uint32_t lane,
                         LeafVisitor visit, void *context) {
    bool is_byte_vector = type->kind == TYPE_VECTOR &&
                          (type->element->kind == TYPE_POINTER || type->element->bits % 8 == 0);
    if (type->kind != TYPE_STRUCT && type->kind != TYPE_ARRAY && !is_byte_vector) {
        visit(context, type, offset, lane);
        return;
    }
    for (uint64_t i = 0; i < type->count && lane_count(type); i++) {
        uint64_t at = is_byte_vector ? i * layout_store_size(layout, type->element)
                                     : layout_member_offset(layout, type, i);
        visit_leaves(layout, type_member(type, i), offset + at, lane, visit, context);
        lane += lane_count(type_member(type, i));
    }
}

typedef struct {
    Encoder *encoder;
    Lanes value;
    PieceList pieces;
    uint64_t end;
} Cutter;

static void pad_to(Cutter *cutter, uint64_t offset) {
    while (cutter->end < offset) {
        uint32_t size = (uint32_t)MIN(offset - cutter->end, 64);
        LIST_PUSH(cutter->encoder->arena, cutter->pieces,
                  ((Piece){cutter->end, size, bytes_undef(cutter->encoder, size), false}));
        cutter->end += size;
    }
}

static void push_piece(Cutter *cutter, Lane lane, bool is_pointer) {
    uint32_t size = term_width(cutter->encoder->terms, lane.bits) / 8;
    LIST_PUSH(
        cutter->encoder->arena, cutter->pieces,
        ((Piece){cutter->end, size, undef_read_alone(cutter->encoder->undef, lane), is_pointer}));
    cutter->end += size;
}

static void add_piece(Cutter *cutter, Lane lane, bool is_pointer) {
    Terms *terms = cutter->encoder->terms;
    if (!is_pointer)
        lane.provenance = lane.provenance ? provenance_as_integer(terms, lane.provenance, true)
                                          : provenance_of_integer(terms);
    push_piece(cutter, lane, is_pointer);
}

// The bits that fill a last byte are the most significant, and unspecified.
static void cut_leaf(void *context, const Type *type, uint64_t offset, uint32_t first_lane) {
    Cutter *cutter = context;
    Encoder *encoder = cutter->encoder;
    Lanes lanes = {cutter->value.items + first_lane, lane_count(type)};
    if (type->kind == TYPE_POINTER && type->address_space) {
        Lane bytes = space_pointer_bytes(encoder, type, lanes.items[0]);
        pad_to(cutter, offset);
        push_piece(cutter, bytes, false);
        return;
    }
    uint32_t bits = lanes.count * term_width(encoder->terms, lanes.items->bits), spare = -bits % 8;
    Term filler =
        spare ? undef_bits(encoder->terms, spare, encoder_unused_index(encoder)) : NO_TERM;
    pad_to(cutter, offset);
    if (lanes.count == 1) {
        Lane lane = lanes.items[0];
        lane.bits = term_concat(encoder->terms, filler, lane.bits);
        add_piece(cutter, lane, type_scalar(type)->kind == TYPE_POINTER);
        return;
    }
    Lanes single = lanes_regroup(encoder, lanes, 1),
          padded = lanes_new(encoder->arena, bits + spare);
    bool big_endian = encoder->layout->big_endian;
    memcpy(padded.items + (big_endian ? spare : 0), single.items, bits * sizeof(Lane));
    for (uint32_t i = 0; i < spare; i++)
        padded.items[big_endian ? i : bits + i] = lane_of_bits(term_bit(encoder->terms, filler, i));
    Lanes bytes = lanes_regroup(encoder, padded, 8);
    for (uint32_t i = 0; i < bytes.count; i++)
        add_piece(cutter, bytes.items[i], false);
}

PieceList value_as_pieces(Encoder *encoder, const Type *type, Lanes value) {
    Cutter cutter = {.encoder = encoder, .value = value};
    visit_leaves(encoder->layout, type, 0, 0, cut_leaf, &cutter);
    pad_to(&cutter, layout_store_size(encoder->layout, type));
    return cutter.pieces;
}

static Span part_of_span(Encoder *encoder, Span span, uint64_t offset, uint64_t size) {
    uint64_t both = span.align | offset;
    return (Span){pointer_moved(encoder->terms, span.pointer, (int64_t)offset),
                  offset_constant(encoder, size), both & -both, span.aliasing};
}

void value_store(Encoder *encoder, const Type *type, Lanes value, Span span, Term condition) {
    PieceList pieces = value_as_pieces(encoder, type, value);
    ties_note_lanes(encoder, value);
    for (uint32_t i = 0; i < pieces.count; i++) {
        const Piece *piece = &pieces.items[i];
        History store = {.kind = HISTORY_STORE,
                         .condition = condition,
                         .span = part_of_span(encoder, span, piece->offset, piece->size),
                         .value = piece->value,
                         .is_pointer = piece->is_pointer};
        memory_record(encoder, store);
        escape_note_store(encoder, &store);
    }
}

typedef struct {
    Encoder *encoder;
    const Memory *memory;
    Span span;
    Lanes value;
    Use use;
} Loader;

// The input is not held to one provenance for a pointer of another space, as it is in space 0. The
// pointer takes that of its first byte, so a copy of the others would seem to differ.
static void distrust_mixed_bytes(Loader *loader, Read read, Term provenance) {
    Encoder *encoder = loader->encoder;
    for (uint32_t i = 1; encoder->world->oracle && i < read.size; i++) {
        Term offset = term_add(encoder->terms, read.offset, offset_constant(encoder, i));
        Lane byte =
            memory_read(encoder, loader->memory, (Read){read.block, offset, 1, 1, NULL, false});
        if (term_ne(encoder->terms, byte.provenance, provenance) == TERM_TRUE)
            encoder_distrust(encoder, "a pointer of another address space whose bytes are mixed");
    }
}

// `pointer` is the type to load them as, or null for an integer.
static Lane load_bytes(Loader *loader, uint64_t offset, uint32_t size, const Type *pointer) {
    Encoder *encoder = loader->encoder;
    bool as_pointer = pointer && !pointer->address_space;
    Span part = part_of_span(encoder, loader->span, offset, size);
    Read read = {pointer_block(encoder->world, part.pointer),
                 part.pointer.bits,
                 size,
                 part.align,
                 part.aliasing,
                 as_pointer};
    Lane lane = memory_read(encoder, loader->memory, read);
    if (pointer && !as_pointer) {
        distrust_mixed_bytes(loader, read, lane.provenance);
        return use_read_lane(encoder->undef, &loader->use,
                             space_pointer_of_bytes(encoder, pointer, lane));
    }
    if (!as_pointer && term_has_marks(encoder->terms, lane.bits, MARK_ADDRESS))
        escape_as_number(encoder, lane);
    if (!as_pointer && encoder->lent_tags.count)
        promises_screen_address(encoder, lane, CAPTURE_ADDRESS);
    // An integer as wide as a pointer keeps its provenance, since passes copy pointers that way.
    if (!as_pointer && (8 * size != offset_width(encoder) ||
                        lane.provenance == provenance_of_integer(encoder->terms)))
        lane.provenance = NO_TERM;
    return use_read_lane(encoder->undef, &loader->use, lane);
}

// Unless a store of the same type wrote them, the reference leaves such a load's result open.
// Passes rely on getting the low bits, so only a counterexample must allow for more.
static Lane without_spare_bits(Loader *loader, Lane lane, const Type *type) {
    Encoder *encoder = loader->encoder;
    Terms *terms = encoder->terms;
    Term spare =
        term_extract(terms, lane.bits, type->bits, term_width(terms, lane.bits) - type->bits);
    Lane low = {term_zext(terms, lane.bits, type->bits), lane.poison, NO_TERM};
    if (encoder->world->oracle && encoder->options.side == SIDE_SOURCE && encoder->read_saw_store &&
        !has_readings(terms, spare))
        low.bits = encoder_approximate(encoder, "a load of part of a byte", type, low.bits);
    return low;
}

static void load_leaf(void *context, const Type *type, uint64_t offset, uint32_t first_lane) {
    Loader *loader = context;
    Encoder *encoder = loader->encoder;
    uint32_t size = (uint32_t)layout_store_size(encoder->layout, type), count = lane_count(type);
    const Type *scalar = type_scalar(type);
    if (count == 1) {
        encoder->read_saw_store = false;
        Lane lane = load_bytes(loader, offset, size, scalar->kind == TYPE_POINTER ? scalar : NULL);
        bool is_whole = scalar->kind == TYPE_POINTER || scalar->bits == 8 * size;
        loader->value.items[first_lane] =
            is_whole ? lane : without_spare_bits(loader, lane, scalar);
        return;
    }
    Lanes bytes = lanes_new(encoder->arena, size);
    for (uint32_t i = 0; i < size; i++)
        bytes.items[i] = load_bytes(loader, offset + i, 1, NULL);
    Lanes single = lanes_regroup(encoder, bytes, 1);
    uint32_t bits = count * scalar->bits;
    Lanes used = {single.items + (encoder->layout->big_endian ? single.count - bits : 0), bits};
    memcpy(loader->value.items + first_lane, lanes_regroup(encoder, used, scalar->bits).items,
           count * sizeof(Lane));
}

Lanes value_load(Encoder *encoder, const Memory *memory, const Type *type, Span span) {
    Loader loader = {encoder, memory, span, lanes_new(encoder->arena, lane_count(type)), {{0}}};
    visit_leaves(encoder->layout, type, 0, 0, load_leaf, &loader);
    use_clear(&loader.use);
    return loader.value;
}
