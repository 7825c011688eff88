// The bytes that the caller and the callees provide.
#include "semantics/calls/site.h"
#include "semantics/memory/read.h"
#include "semantics/shader/manner.h"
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

static BytePlace place_of(const Encoder *encoder, Read read, uint32_t index) {
    uint32_t significance = encoder->layout->big_endian ? read.size - 1 - index : index;
    BytePlace place = {(uint8_t)index, (uint8_t)significance, .of_pointer = read.as_pointer};
    const Instruction *load = encoder->instruction;
    if (encoder->world->is_shader && load && load->opcode == OP_LOAD) {
        place.float_size = load->result.type->kind == TYPE_FLOAT ? (uint8_t)read.size : 0;
        place.of_buffer_size = load->operands[0]->kind == VALUE_GLOBAL &&
                               g_str_has_prefix(load->operands[0]->name, BUFFER_SIZE_PREFIX);
    }
    return place;
}

static Lane read_byte(Encoder *encoder, const CallSite *source, Term place, Read read,
                      uint32_t index) {
    Terms *terms = encoder->terms;
    bool may_be_undef = encoder->world->options.undef == UNDEF_ALL;
    encoder->world->latest_place = place_of(encoder, read, index);
    Term byte = input_at(encoder, source, place, may_be_undef ? UNDEF_BIT + 1 : POISON_BIT + 1,
                         INPUT_BYTE, "byte");
    world_place_byte(encoder->world, byte, encoder->world->latest_place);
    Term bits = term_extract(terms, byte, 0, 8);
    if (may_be_undef)
        bits = undef_reading(terms, term_bit(terms, byte, UNDEF_BIT), bits, index);
    return (Lane){bits, encoder->world->is_shader ? TERM_FALSE : term_bit(terms, byte, POISON_BIT),
                  NO_TERM};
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
