// Runs of bytes, and the puns between them and pointers.
#include "semantics/memory/escape.h"
#include "semantics/memory/read.h"

Lane bytes_undef(Encoder *encoder, uint32_t size) {
    return (Lane){undef_bits(encoder->terms, 8 * size, 0), TERM_FALSE,
                  provenance_of_integer(encoder->terms)};
}

Lane bytes_of_pointer(Encoder *encoder, Lane pointer) {
    pointer.bits = pointer_address(encoder, pointer);
    return pointer;
}

// The block that an integer points into when it is used as a pointer. Unless it was computed from
// the address of a local, which block that is has no model.
static Term block_at(Encoder *encoder, Term address) {
    Terms *terms = encoder->terms;
    Term settled = undef_settle(encoder->undef, address);
    Term is_nowhere =
        term_or(terms, term_is_zero(terms, settled), undef_taint(encoder->undef, address));
    if (is_nowhere == TERM_TRUE)
        return block_constant(terms, NULL_BLOCK);

    const Type block_type = {.kind = TYPE_INTEGER, .bits = BLOCK_BITS - 1};
    Term block =
        encoder_approximate(encoder, "a pointer made from an integer", &block_type, settled);
    block = term_zext(terms, block, BLOCK_BITS);
    Locals candidates = addresses_in(encoder, settled);
    for (uint32_t i = 0; i < candidates.count; i++) {
        Term own = block_constant(terms, candidates.items[i]->block);
        Term inside = term_ule(terms, term_sub(terms, settled, block_base(encoder, own)),
                               block_size(encoder, own));
        block = term_ite(terms, inside, own, block);
    }
    return term_ite(terms, is_nowhere, block_constant(terms, NULL_BLOCK), block);
}

Lane pointer_of_bytes(Encoder *encoder, Lane bytes) {
    Terms *terms = encoder->terms;
    Term unowned = term_and_not(terms, term_bit(terms, bytes.provenance, UNOWNED_BIT),
                                term_bool(bytes.poison == TERM_TRUE));
    Lane pointer = {NO_TERM, bytes.poison, provenance_as_integer(terms, bytes.provenance, false)};
    if (unowned != TERM_FALSE)
        pointer.provenance = term_ite(
            terms, unowned, provenance_of(terms, block_at(encoder, bytes.bits), TAG_FROM_CALLEE),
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
