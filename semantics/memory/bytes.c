// Runs of bytes, and the puns between them and pointers.
#include "semantics/memory/escape.h"
#include "semantics/memory/read.h"
#include "semantics/memory/spaces.h"

// The constant addresses of one page are taken to be in one object, since passes fold offsets into
// them.
enum {
    PAGE_BYTES = 4096
};

Lane bytes_undef(Encoder *encoder, uint32_t size) {
    return (Lane){undef_bits(encoder->terms, 8 * size, 0), TERM_FALSE,
                  provenance_of_integer(encoder->terms)};
}

Lane bytes_of_pointer(Encoder *encoder, Lane pointer) {
    pointer.bits = pointer_address(encoder, pointer);
    return pointer;
}

static Term holds_address(Encoder *encoder, const Local *local, Term address, const Type *type) {
    Terms *terms = encoder->terms;
    Lane start = pointer_into(terms, local->block, offset_constant(encoder, 0));
    Term base = type ? space_address(encoder, type, start) : pointer_address(encoder, start);
    Term distance = term_sub(terms, term_zext(terms, address, term_width(terms, base)), base);
    return term_ule(terms, term_zext(terms, distance, offset_width(encoder)),
                    block_size(encoder, block_constant(terms, local->block)));
}

// An address that is computed from that of a local, and lies in it, leads there. Any other leads to
// some block that others can know of, or to a `noalias` argument whose address was seen.
Term block_at(Encoder *encoder, Term address, const Type *type) {
    Terms *terms = encoder->terms;
    Term settled = undef_settle(encoder->undef, address);
    Term is_nowhere =
        term_or(terms, term_is_zero(terms, settled), undef_taint(encoder->undef, address));
    if (is_nowhere == TERM_TRUE)
        return block_constant(terms, NULL_BLOCK);
    const Type block_type = {.kind = TYPE_INTEGER, .bits = BLOCK_BITS};
    bool is_fixed = term_is_constant(terms, settled) && !encoder->world->oracle;
    Term key =
        is_fixed ? term_or(terms, settled, term_like(terms, settled, PAGE_BYTES - 1)) : settled;
    Term guess = encoder_approximate(encoder, "a pointer made from an integer", &block_type, key);
    Term block = term_zext(terms, term_zext(terms, guess, BLOCK_BITS - 1), BLOCK_BITS);
    for (uint32_t i = 0; !is_fixed && i < encoder->behaviour->locals.count; i++) {
        const Local *local = encoder->behaviour->locals.items[i];
        Term own = block_constant(terms, local->block);
        Term is_known = local->kind == LOCAL_NOALIAS && local->seen_as_number
                            ? TERM_TRUE
                            : memory_local(encoder->state.memory, local).readable;
        block = term_ite(terms, term_and(terms, is_known, term_eq(terms, guess, own)), own, block);
    }
    Locals candidates = addresses_in(encoder, settled);
    for (uint32_t i = 0; i < candidates.count; i++)
        block = term_ite(terms, holds_address(encoder, candidates.items[i], settled, type),
                         block_constant(terms, candidates.items[i]->block), block);
    return term_ite(terms, is_nowhere, block_constant(terms, NULL_BLOCK), block);
}

// LangRef: such an address may be in an object that is not of LLVM's making. Passes add offsets to
// it freely, so in a replay that is one object for all of them.
Lane pointer_of_constant(Encoder *encoder, Term address) {
    Terms *terms = encoder->terms;
    World *world = encoder->world;
    if (term_is_zero(terms, address) == TERM_TRUE)
        return pointer_into(terms, NULL_BLOCK, address);
    Term block = world_input(world, term_variable(terms, BLOCK_BITS - 1, MARK_INPUT, "fixed.block"),
                             (InputHint){.kind = INPUT_BLOCK});
    block = term_zext(terms, block, BLOCK_BITS);
    if (!world->oracle) {
        Term own = block_at(encoder, address, NULL);
        world_prefer(world, term_eq(terms, own, block));
        block = own;
    } else if (term_ule(terms, block, block_constant(terms, world->globals.count)) == TERM_TRUE) {
        block = block_at(encoder, address, NULL);
    }
    return (Lane){term_sub(terms, address, block_base(encoder, block)), TERM_FALSE,
                  provenance_of(terms, block, TAG_FROM_CALLEE)};
}

Lane pointer_of_bytes(Encoder *encoder, Lane bytes) {
    Terms *terms = encoder->terms;
    Term unowned = term_and_not(terms, term_bit(terms, bytes.provenance, UNOWNED_BIT),
                                term_bool(bytes.poison == TERM_TRUE));
    Lane pointer = {NO_TERM, bytes.poison, provenance_as_integer(terms, bytes.provenance, false)};
    if (unowned != TERM_FALSE)
        pointer.provenance =
            term_ite(terms, unowned,
                     provenance_of(terms, block_at(encoder, bytes.bits, NULL), TAG_FROM_CALLEE),
                     pointer.provenance);
    pointer.bits =
        term_sub(terms, bytes.bits, block_base(encoder, pointer_block(encoder->world, pointer)));
    return pointer;
}

Lane bytes_slice(Encoder *encoder, Lane bytes, Term at, uint32_t size) {
    Terms *terms = encoder->terms;
    uint32_t width = term_width(terms, bytes.bits);
    if (8 * size == width)
        return bytes;
    uint32_t last = width / 8 - size;
    at = term_zext(terms, at, g_bit_storage(last));
    if (encoder->layout->big_endian)
        at = term_sub(terms, term_like(terms, at, last), at);
    Term shift = term_zext(terms, term_concat(terms, at, term_zero(terms, 3)), width);
    bytes.bits = term_extract(terms, term_binary(terms, TERM_LSHR, bytes.bits, shift), 0, 8 * size);
    return bytes;
}

Lane bytes_join(Encoder *encoder, Lane first, Lane second) {
    if (!first.bits)
        return second;
    bool big_endian = encoder->layout->big_endian;
    return (Lane){term_concat(encoder->terms, big_endian ? first.bits : second.bits,
                              big_endian ? second.bits : first.bits),
                  term_or(encoder->terms, first.poison, second.poison), first.provenance};
}
