#include "tests/prover/laps/surroundings.h"

enum {
    MOST_EVENTS = 40,
    ARRAY_SIZE = 16,
    BUFFER_SIZE = 24,
    POINTER_SIZE = 8,
};

typedef enum {
    FOR_BYTE = 1,
    FOR_HAVING_POISON,
    FOR_POINTER,
    FOR_HALTING,
    FOR_RESULT,
    FOR_REFUSAL,
    FOR_WRITING,
} Purpose;

uint32_t mix(uint32_t a, uint32_t b) {
    uint64_t hash = ((uint64_t)a << 32 | b) * 0x9e3779b97f4a7c15;
    return (uint32_t)((hash ^ hash >> 29) * 0xbf58476d1ce4e5b9 >> 32);
}

static uint32_t draw(const Surroundings *around, Purpose purpose, uint32_t subject) {
    return mix(mix(around->input->seed, purpose), subject);
}

static Members some_value(const Surroundings *around, uint32_t number, unsigned width) {
    bool is_poison = draw(around, FOR_HAVING_POISON, 0) % 4 == 0 && number >> 16 < UINT16_MAX / 12;
    return is_poison ? members_poison() : members_one(number & mask_of(width));
}

Members surroundings_pointer(unsigned block, uint64_t offset) {
    return (Members){false, 1, block, {(uint64_t)block * BYTES_BETWEEN_BLOCKS + offset}};
}

Fate surroundings_allocate(Surroundings *around, uint64_t size, Members *pointer) {
    unsigned block = around->block_count;
    unsigned start = around->blocks[block - 1].start + around->blocks[block - 1].size;
    if (block == MOST_BLOCKS || start + size > MOST_BYTES)
        return UNCLEAR;
    around->block_count++;
    around->blocks[block].start = start;
    around->blocks[block].size = size;
    around->blocks[block].escape = 0;
    for (unsigned i = start; i < start + size; i++) {
        around->bytes[i] = members_undef(8);
        around->typed_reads[i] = around->typed_writes[i] = 0;
    }
    *pointer = surroundings_pointer(block, 0);
    return GOES_ON;
}

Members surroundings_argument(const Surroundings *around, unsigned index) {
    uint32_t number = draw(around, FOR_POINTER, index);
    return number % 4 ? surroundings_pointer(BLOCK_BUFFER, number / 4 % 3 * (number / 12 % 4))
                      : surroundings_pointer(BLOCK_ARRAY, number / 4 % 4 / 3);
}

void surroundings_start(Surroundings *around, const Input *input, GArray *seen) {
    static const unsigned SIZES[] = {ARRAY_SIZE, POINTER_SIZE, BUFFER_SIZE};
    around->input = input;
    around->seen = g_array_set_size(seen, 0);
    around->events = around->escapes = around->blocks[0].start = around->blocks[0].size = 0;
    around->block_count = BLOCK_ARRAY;
    for (unsigned block = BLOCK_ARRAY; block < FIRST_LOCAL; block++) {
        Members pointer;
        surroundings_allocate(around, SIZES[block - BLOCK_ARRAY], &pointer);
        for (unsigned i = 0, at = around->blocks[block].start; i < around->blocks[block].size; i++)
            around->bytes[at + i] = block == BLOCK_SLOT
                                        ? surroundings_argument(around, 0)
                                        : some_value(around, draw(around, FOR_BYTE, at + i), 8);
    }
}

Fate surroundings_access(Surroundings *around, const Instruction *access, const Members *pointer,
                         uint64_t size, bool is_write, Members **bytes) {
    if (pointer->is_poison || pointer->count != 1)
        return UNDEFINED;
    uint64_t offset = pointer->items[0] - (uint64_t)pointer->block * BYTES_BETWEEN_BLOCKS;
    uint64_t whole = around->blocks[pointer->block].size;
    if (offset > whole || size > whole - offset || offset % MAX(access->align, 1))
        return UNDEFINED;
    unsigned start = around->blocks[pointer->block].start + offset;
    *bytes = &around->bytes[start];
    const Metadata *tag = attachment_find(&access->attachments, "tbaa");
    if (tag && (tag->count < 3 || tag->operands[0] != tag->operands[1]))
        return UNCLEAR;
    const char *name = tag ? tag->operands[1]->operands[0]->text : "";
    unsigned type = g_str_equal(name, "one") | g_str_equal(name, "other") << 1;
    for (unsigned i = start; type && i < start + size; i++) {
        if ((around->typed_writes[i] | (is_write ? around->typed_reads[i] : 0)) & ~type)
            return UNDEFINED;
        (is_write ? around->typed_writes : around->typed_reads)[i] |= type;
    }
    return GOES_ON;
}

// Locals go by the order in which they escape.
static Fate see(Surroundings *around, Members lane) {
    if (!lane.is_poison && lane.block >= FIRST_LOCAL) {
        unsigned *escape = &around->blocks[lane.block].escape;
        *escape = *escape ? *escape : ++around->escapes;
        for (unsigned i = 0; i < lane.count; i++)
            lane.items[i] -= (uint64_t)lane.block * BYTES_BETWEEN_BLOCKS;
        lane.block = MOST_BLOCKS + *escape;
    }
    g_array_append_val(around->seen, lane);
    return lane.is_poison || lane.count ? GOES_ON : UNCLEAR;
}

// After seeing a byte, the callee of event number `writer` may change it.
static Fate visit_memory(Surroundings *around, unsigned writer) {
    Fate fate = GOES_ON;
    for (unsigned block = BLOCK_ARRAY; block < (writer ? around->block_count : FIRST_LOCAL);
         block++) {
        unsigned name = block < FIRST_LOCAL ? block : MOST_BLOCKS + around->blocks[block].escape;
        for (unsigned i = 0; name != MOST_BLOCKS && i < around->blocks[block].size; i++) {
            Members *byte = &around->bytes[around->blocks[block].start + i];
            fate = see(around, *byte) == GOES_ON ? fate : UNCLEAR;
            uint32_t place = mix(writer, name * MOST_BYTES + i);
            if (writer && block != BLOCK_SLOT && draw(around, FOR_WRITING, place) % 4 == 0)
                *byte = some_value(around, draw(around, FOR_BYTE, place), 8);
        }
    }
    return fate;
}

static Fate call_pure(const Surroundings *around, const Members *argument, unsigned width,
                      Members *result) {
    if (argument->count != 1 || argument->items[0] == draw(around, FOR_REFUSAL, 0) % 64)
        return UNDEFINED;
    *result = members_one(draw(around, FOR_RESULT, ~argument->items[0]) & mask_of(width));
    return GOES_ON;
}

static Fate call_peek(const Surroundings *around, unsigned width, Members *result) {
    const Members *byte =
        &around->bytes[around->blocks[BLOCK_ARRAY].start + around->input->seed % 2];
    *result = byte->is_poison ? *byte : members_one(byte->items[0] & mask_of(width));
    return byte->is_poison || (byte->count == 1 && !byte->block) ? GOES_ON : UNCLEAR;
}

Fate surroundings_call(Surroundings *around, const Instruction *call, const Members *argument,
                       Members *result) {
    const char *name = call->call->callee->name;
    unsigned width = call->result.type->bits;
    if (g_str_equal(name, "pure"))
        return call_pure(around, argument, width, result);
    if (g_str_equal(name, "peek"))
        return call_peek(around, width, result);
    see(around, members_one(g_str_hash(name)));
    around->events++;
    if ((argument && see(around, *argument) != GOES_ON) ||
        (!g_str_equal(name, "note") && visit_memory(around, around->events) != GOES_ON))
        return UNCLEAR;
    *result = some_value(around, draw(around, FOR_RESULT, around->events), width);
    uint32_t last = draw(around, FOR_HALTING, 0) % 16;
    return around->events == (last < 4 ? last + 1 : MOST_EVENTS) ? HALTS : GOES_ON;
}

Fate surroundings_return(Surroundings *around, const Members *result) {
    return see(around, *result) == GOES_ON && visit_memory(around, 0) == GOES_ON ? RETURNS
                                                                                 : UNCLEAR;
}
