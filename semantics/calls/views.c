#include "semantics/calls/views.h"

#include "semantics/memory/read.h"

Lane view_of(Encoder *encoder, ViewKind kind, Lane lane) {
    Terms *terms = encoder->terms;
    if (kind == VIEW_NUMBER)
        return (Lane){lane.bits, lane.poison, NO_TERM};
    Term block = pointer_block(encoder->world, lane);
    if (kind == VIEW_POINTER)
        return (Lane){term_concat(terms, pointer_address(encoder, lane), lane.bits), lane.poison,
                      block};
    return (Lane){lane.bits, lane.poison,
                  term_concat(terms, term_bit(terms, lane.provenance, INTEGER_BIT), block)};
}

// A pointer that gives access to nothing may become any with its address. Passes copy pointers as
// integers, so the provenance of bytes counts only if both are a pointer's.
Term view_stands_for(Terms *terms, ViewKind kind, Lane source, Lane target) {
    if (kind == VIEW_NUMBER)
        return term_eq(terms, source.bits, target.bits);
    Term block = term_zext(terms, source.provenance, BLOCK_BITS),
         is_useless = term_is_zero(terms, block);
    Term same_block = term_eq(terms, block, term_zext(terms, target.provenance, BLOCK_BITS));
    if (kind == VIEW_BYTES) {
        Term is_integer = term_or(terms, term_sign(terms, source.provenance),
                                  term_sign(terms, target.provenance));
        return term_and(terms, term_eq(terms, source.bits, target.bits),
                        term_or(terms, is_integer, term_or(terms, is_useless, same_block)));
    }
    uint32_t width = term_width(terms, source.bits) / 2;
    Term address = term_extract(terms, source.bits, width, width);
    Term same_address = term_eq(terms, address, term_extract(terms, target.bits, width, width));
    Term same_offset =
        term_eq(terms, term_zext(terms, source.bits, width), term_zext(terms, target.bits, width));
    return term_ite(
        terms, same_block, same_offset,
        term_and(terms, same_address, term_or(terms, is_useless, term_is_zero(terms, address))));
}

TermList view_blocks(Encoder *encoder, Lane probe) {
    Terms *terms = encoder->terms;
    TermList blocks = {0};
    LIST_PUSH(encoder->arena, blocks,
              term_zext(terms, term_zext(terms, probe.provenance, BLOCK_BITS - 1), BLOCK_BITS));
    for (uint32_t i = 0; i < encoder->behaviour->locals.count; i++) {
        const Local *local = encoder->behaviour->locals.items[i];
        if (local->exposure || local->kind == LOCAL_NOALIAS)
            LIST_PUSH(encoder->arena, blocks, block_constant(terms, local->block));
    }
    return blocks;
}

Lane view_bytes(Encoder *encoder, const Memory *memory, Term block, Term offset, uint32_t size) {
    return memory_read(encoder, memory, (Read){block, offset, size, 1, NULL, false});
}

Lane view_copied_bytes(const CallSite *call, Lane place, uint32_t size) {
    Encoder *encoder = call->encoder;
    Term block = pointer_block(encoder->world, place),
         on_stack = block_is_of_kind(encoder, block, LOCAL_STACK);
    return lane_poisoned_if(
        encoder->terms, view_bytes(encoder, call->memory, block, place.bits, size),
        term_and_not(encoder->terms, on_stack, block_is_alive(encoder, call->memory, block)));
}
