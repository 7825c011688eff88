// What each pointer of a function may be based on.
#ifndef ASSAY_CHECKER_CROSSING_ORIGINS_H
#define ASSAY_CHECKER_CROSSING_ORIGINS_H

#include "checker/crossing/usage.h"
#include "semantics/calls/effects.h"

// A set of origins has a bit for each parameter, and then these. The stack is none.
enum {
    MOST_TRACED_PARAMETERS = 24,
    ORIGIN_PARAMETERS = (1 << MOST_TRACED_PARAMETERS) - 1,
    ORIGIN_CONSTANT = 1 << MOST_TRACED_PARAMETERS,
    ORIGIN_OTHER = ORIGIN_CONSTANT << 1,        // a global, or a new object
    ORIGIN_UNKNOWN = ORIGIN_CONSTANT << 2,      // that, or whatever has been kept
    MARKED_ORIGIN = MOST_TRACED_PARAMETERS + 3, // the bit for values that the caller picks
};

typedef struct {
    Arena *arena;
    const Function *function;
    InstructionList body;
    uint32_t *of_slot;
    bool is_complete; // false if the function has accesses that are not plain
} Origins;

// Fills in all but the arena and the function. `of_slot` may be there already, with marks.
void origins_trace(Origins *origins);

uint32_t origins_of(const Origins *origins, const Value *value);

// The PointerUse bits for what the instruction may do with an operand, apart from passing it on to
// its result.
unsigned origins_uses(const Origins *origins, const Instruction *user, uint32_t operand);

// Whether it is memcpy, memmove or memset.
bool is_transfer_call(const Instruction *instruction);
bool is_call_of(const Instruction *instruction, const char *name);

#endif
