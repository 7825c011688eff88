// What is true of a block: its size, address and lifetime.
#ifndef ASSAY_SEMANTICS_MEMORY_BLOCKS_H
#define ASSAY_SEMANTICS_MEMORY_BLOCKS_H

#include "semantics/memory/pointer.h"
#include "semantics/memory/state.h"

// What the environment says of a block, one bit each.
enum {
    TRAIT_ALIVE,
    TRAIT_WRITABLE,
    TRAIT_HEAP,
    TRAIT_FREEABLE,
    TRAIT_COUNT
};
enum {
    TRAITS_OF_A_PLAIN_BLOCK = 1 << TRAIT_ALIVE | 1 << TRAIT_WRITABLE
};

static inline uint32_t offset_width(const Encoder *encoder) {
    return layout_pointer(encoder->layout, 0).bits;
}

static inline Term offset_constant(const Encoder *encoder, uint64_t value) {
    return term_unsigned(encoder->terms, offset_width(encoder), value);
}

// Makes a private block, alive and with the contents of its kind. Fills in `index`, `block` and
// `base`.
Local *block_allocate(Encoder *encoder, Local description);

// Null unless it is a private block of this side.
Local *block_local(const Encoder *encoder, uint32_t block);

// Whether it is surely the null block, where nothing can be accessed.
bool block_is_unusable(const Encoder *encoder, Term block);

Term block_size(Encoder *encoder, Term block);
Term block_base(Encoder *encoder, Term block);
Term block_is_writable(Encoder *encoder, Term block);
Term block_is_on_heap(Encoder *encoder, Term block);
Term block_is_alive(Encoder *encoder, const Memory *memory, Term block);

// Whether it is a private block of one of the kinds, which are bits of `kinds`.
Term block_is_of_kind(Encoder *encoder, Term block, unsigned kinds);

// Whether a callee may free it. None frees what an argument promises to be dereferenceable.
Term block_can_be_freed(Encoder *encoder, Term block);

// Whether `length` bytes from the pointer are within its block, alive or not.
Term pointer_is_in_bounds(Encoder *encoder, Lane pointer, Term length);

Term pointer_is_dereferenceable(Encoder *encoder, Lane pointer, Term length);
Term pointer_is_aligned(Encoder *encoder, Lane pointer, uint64_t align);
Term pointer_is_null(Encoder *encoder, Lane pointer);

// Its address, without observing it: see pointer_observe.
Term pointer_address(Encoder *encoder, Lane pointer);

// A pointer that the environment gives. If its address is zero it is null.
Lane pointer_from_environment(Encoder *encoder, Term provenance, Term offset, Term poison);

#endif
