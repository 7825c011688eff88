// A lane as the few values that it may be, and the operations on such lanes.
#ifndef ASSAY_TESTS_PROVER_LAPS_MEMBERS_H
#define ASSAY_TESTS_PROVER_LAPS_MEMBERS_H

#include "ir/module.h"

enum {
    MOST_MEMBERS = 16,
    BYTES_BETWEEN_BLOCKS = 4096,
};

// A set that holds poison is poison. Any other with no members has too many to list.
typedef struct {
    bool is_poison;
    uint8_t count;
    uint8_t block; // of a pointer, whose members are addresses; else 0
    uint64_t items[MOST_MEMBERS];
} Members;

typedef enum {
    GOES_ON,
    RETURNS,
    HALTS, // in a callee that never returns
    SPINS,
    UNDEFINED,
    UNCLEAR, // the interpreter cannot tell
} Fate;

static inline Members members_one(uint64_t value) {
    return (Members){.count = 1, .items = {value}};
}

static inline Members members_poison(void) {
    return (Members){.is_poison = true};
}

static inline unsigned width_of(const Type *type) {
    return type_scalar(type)->kind == TYPE_POINTER ? 64 : type_scalar(type)->bits;
}

static inline uint64_t mask_of(unsigned width) {
    return width >= 64 ? UINT64_MAX : ((uint64_t)1 << width) - 1;
}

Members members_undef(unsigned width);

// Whether `wider` may become `narrower`.
bool members_cover(const Members *wider, const Members *narrower);

// One lane of an operation, on every combination of its operands' members. `intrinsic` is the name
// after "llvm.", or null. `block_size` is that of the first operand's block.
Fate members_operate(const Instruction *instruction, const char *intrinsic,
                     const Members *const *operands, uint64_t block_size, Members *result);

// One step of the reduction whose name follows "llvm.vector.reduce.".
Fate members_reduce(const char *name, const Type *type, const Members *next, Members *sum);

#endif
