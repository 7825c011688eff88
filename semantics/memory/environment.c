// The bytes that the caller and the callees provide.
#include "semantics/calls/site.h"
#include "semantics/memory/read.h"
#include "semantics/trace.h"

enum {
    POISON_BIT = 8,
    UNDEF_BIT
};

static Term input_at(Encoder *encoder, const CallSite *source, Term place, uint32_t width,
                     InputKind kind, const char *what) {
    if (source)
        return call_input(source, place, width, kind, what);
    return world_input(encoder->world,
                       term_apply(encoder->terms, width, MARK_INPUT, place, "memory.%s", what),
                       (InputHint){.kind = kind});
}

static Lane read_byte(Encoder *encoder, const CallSite *source, Term place, Read read,
                      uint32_t index) {
    Terms *terms = encoder->terms;
    bool may_be_undef = encoder->world->options.undef == UNDEF_ALL;
    Term byte = input_at(encoder, source, place, may_be_undef ? UNDEF_BIT + 1 : POISON_BIT + 1,
                         INPUT_BYTE, "byte");
    uint32_t significance = encoder->layout->big_endian ? read.size - 1 - index : index;
    world_place_byte(encoder->world, byte,
                     (BytePlace){(uint8_t)index, (uint8_t)significance, read.as_pointer});
    Term bits = term_extract(terms, byte, 0, 8);
    if (may_be_undef)
        bits = undef_reading(terms, term_bit(terms, byte, UNDEF_BIT), bits, index);
    return (Lane){bits, term_bit(terms, byte, POISON_BIT), NO_TERM};
}

static Term provenance_at(Encoder *encoder, const CallSite *source, Term block, Term offset) {
    return input_at(encoder, source, term_concat(encoder->terms, block, offset),
                    source ? BLOCK_BITS : BLOCK_BITS - 1, INPUT_BLOCK, "provenance");
}

// Bytes that are loaded as a pointer are taken to come from one pointer.
static void state_one_provenance(Encoder *encoder, const CallSite *source, Read read, Term first) {
    Terms *terms = encoder->terms;
    Term at = world_probe(encoder->world).bits;
    Term inside =
        term_ult(terms, term_sub(terms, at, read.offset), offset_constant(encoder, read.size));
    Term agrees = term_implies(
        terms, inside, term_eq(terms, provenance_at(encoder, source, read.block, at), first));
    encoder->world->probe_facts = term_and(terms, encoder->world->probe_facts, agrees);
}

Lane environment_read(Encoder *encoder, const CallSite *source, Read read) {
    Terms *terms = encoder->terms;
    Lane bytes = {NO_TERM, TERM_FALSE, NO_TERM};
    for (uint32_t i = 0; i < read.size; i++) {
        Term offset = term_add(terms, read.offset, offset_constant(encoder, i));
        bytes =
            bytes_join(encoder, bytes,
                       read_byte(encoder, source, term_concat(terms, read.block, offset), read, i));
    }
    Term block = provenance_at(encoder, source, read.block, read.offset);
    bytes.provenance =
        source ? provenance_of(terms, call_known_block(source, block, false), TAG_FROM_CALLEE)
               : provenance_of(terms, term_zext(terms, block, BLOCK_BITS), TAG_NONE);
    trace_supply(encoder, source, read, bytes);
    if (!read.as_pointer)
        return bytes;
    state_one_provenance(encoder, source, read, block);
    Lane pointer = pointer_of_bytes(encoder, bytes);
    return pointer_from_environment(encoder, pointer.provenance, pointer.bits, pointer.poison);
}
