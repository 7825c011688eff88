#include "semantics/memory/skip.h"

#include "semantics/memory/escape.h"
#include "semantics/memory/promises.h"

static Term input_at(Encoder *encoder, const Skip *skip, Term place, uint32_t width, InputKind kind,
                     const char *what) {
    Term symbol = term_apply(encoder->terms, width, MARK_INPUT, place, "%s.%s.%u.%u", skip->name,
                             what, width, term_width(encoder->terms, place));
    return world_input(encoder->world, symbol, (InputHint){.kind = kind});
}

Term local_has_wholly_escaped(Terms *terms, const Memory *memory, const Local *local) {
    LocalState state = memory_local(memory, local);
    return term_and(terms, state.readable, local->is_read_only ? TERM_TRUE : state.writable);
}

static Term provenance_at(Encoder *encoder, const Skip *skip, Term place) {
    Terms *terms = encoder->terms;
    Term any = input_at(encoder, skip, place, BLOCK_BITS, INPUT_BLOCK, "provenance");
    Term block = term_zext(terms, term_zext(terms, any, BLOCK_BITS - 1), BLOCK_BITS);
    for (uint32_t i = 0; i < skip->escapes->locals.count; i++) {
        const Local *local = skip->owner->behaviour->locals.items[i];
        Term id = block_constant(terms, local->block);
        block = term_ite(terms,
                         term_and(terms, local_has_wholly_escaped(terms, skip->escapes, local),
                                  term_eq(terms, any, id)),
                         id, block);
    }
    return provenance_of(terms, block, TAG_FROM_CALLEE);
}

// Whatever set a read gives, it is the image of some function of one reading.
static Lane as_arbitrary_set(Encoder *encoder, const Skip *skip, Term place, Term varies,
                             Lane settled) {
    Terms *terms = encoder->terms;
    uint32_t width = term_width(terms, settled.bits);
    Term reading = undef_reading(terms, varies, term_zero(terms, width + 1), 0);
    Term member = input_at(encoder, skip, term_concat(terms, place, reading), width + 1, INPUT_BITS,
                           "member");
    Term is_settled = term_is_zero(terms, reading);
    return (Lane){term_ite(terms, is_settled, settled.bits, term_zext(terms, member, width)),
                  term_ite(terms, is_settled, settled.poison, term_sign(terms, member)),
                  settled.provenance};
}

Lane skip_read(Encoder *encoder, const Skip *skip, Read read) {
    Terms *terms = encoder->terms;
    Lane bytes = {NO_TERM, TERM_FALSE, NO_TERM};
    Term varies = TERM_FALSE, start = term_concat(terms, read.block, read.offset);
    for (uint32_t i = 0; i < read.size; i++) {
        Term place = term_concat(terms, read.block,
                                 term_add(terms, read.offset, offset_constant(encoder, i)));
        Term byte = input_at(encoder, skip, place, 9 + skip->has_undef, INPUT_BYTE, "byte");
        bytes = bytes_join(encoder, bytes,
                           (Lane){term_zext(terms, byte, 8), term_bit(terms, byte, 8), NO_TERM});
        if (skip->has_undef)
            varies = term_or(terms, varies, term_sign(terms, byte));
    }
    bytes.provenance = provenance_at(encoder, skip, start);
    if (skip->has_undef)
        bytes = as_arbitrary_set(encoder, skip, start, varies, bytes);
    return read.as_pointer ? pointer_of_bytes(encoder, bytes) : bytes;
}

Term skip_frees(Encoder *encoder, const Skip *skip, Term block) {
    if (skip->freeing == FREES_NOTHING)
        return TERM_FALSE;
    Term may =
        (skip->freeing == FREES_ANY_HEAP ? block_is_on_heap : block_can_be_freed)(encoder, block);
    return term_and(encoder->terms, may, input_at(encoder, skip, block, 1, INPUT_RARE, "frees"));
}

Term skip_misses_pointer(Encoder *encoder, const Memory *memory, Lane byte, bool is_shown) {
    Terms *terms = encoder->terms;
    Term block = pointer_block(encoder->world, byte), misses = escape_block_varies(encoder, byte);
    for (uint32_t i = 0; i < memory->locals.count; i++) {
        const Local *local = encoder->behaviour->locals.items[i];
        misses =
            term_or(terms, misses,
                    term_and_not(terms, term_eq(terms, block, block_constant(terms, local->block)),
                                 local_has_wholly_escaped(terms, memory, local)));
    }
    Locals addressed = addresses_in(encoder, byte.bits);
    for (uint32_t i = 0; i < addressed.count; i++)
        misses =
            term_or(terms, misses,
                    term_not(terms, local_has_wholly_escaped(terms, memory, addressed.items[i])));
    // A copy could take the pointer from an unseen byte to one that is shown.
    if (encoder->options.side == SIDE_TARGET && (is_shown || promises_capture_less(encoder)))
        misses = term_or(terms, misses, promises_forbid_capture(encoder, byte, CAPTURE_ALL, false));
    return term_and_not(terms, misses, byte.poison);
}
