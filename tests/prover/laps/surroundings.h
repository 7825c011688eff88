// The memory and the callees of one run, and what they see of it.
#ifndef ASSAY_TESTS_PROVER_LAPS_SURROUNDINGS_H
#define ASSAY_TESTS_PROVER_LAPS_SURROUNDINGS_H

#include "tests/prover/laps/members.h"

enum {
    BLOCK_ARRAY = 1, // @g
    BLOCK_SLOT,      // @slot, which holds a pointer
    BLOCK_BUFFER,    // the caller's
    FIRST_LOCAL,
    MOST_BLOCKS = 24,
    MOST_BYTES = 128,
};

// What each side is run on. The seed decides the memory and what callees do.
typedef struct {
    Members integers[3];
    uint32_t seed;
} Input;

typedef struct {
    const Input *input;
    GArray *seen; // of Members: each event's callee, arguments and memory, then the same on return
    unsigned events, block_count, escapes;
    struct {
        unsigned start, size;
        unsigned escape; // 1 for the first local that escapes, and so on
    } blocks[MOST_BLOCKS];
    Members bytes[MOST_BYTES];
    uint8_t typed_reads[MOST_BYTES], typed_writes[MOST_BYTES]; // a bit for each TBAA type
} Surroundings;

uint32_t mix(uint32_t a, uint32_t b);

void surroundings_start(Surroundings *around, const Input *input, GArray *seen);
Members surroundings_pointer(unsigned block, uint64_t offset);
Members surroundings_argument(const Surroundings *around, unsigned index);
Fate surroundings_allocate(Surroundings *around, uint64_t size, Members *pointer);

// Finds the bytes of a load, a store or a memory intrinsic.
Fate surroundings_access(Surroundings *around, const Instruction *access, const Members *pointer,
                         uint64_t size, bool is_write, Members **bytes);

// A call of one of the functions that the generator declares. `argument` may be null.
Fate surroundings_call(Surroundings *around, const Instruction *call, const Members *argument,
                       Members *result);
Fate surroundings_return(Surroundings *around, const Members *result);

#endif
