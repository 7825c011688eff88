// A copy of a function that may be edited. It is only ever printed: reading it back tells whether
// the edits have left it well formed.
#ifndef ASSAY_CHECKER_HUNT_MUTANT_H
#define ASSAY_CHECKER_HUNT_MUTANT_H

#include "checker/crossing/draft.h"

typedef struct {
    Draft draft;
    GRand *random;
    unsigned release;          // of the LLVM that must read it
    unsigned names;            // made up so far
    FunctionList declarations; // of the callees that the module may lack
} Mutant;

// Whether a copy under another name would be well formed, and small enough to check quickly.
bool mutant_can_copy(const Function *original);

Mutant mutant_new(Arena *arena, const Function *original, const char *name, GRand *random,
                  unsigned release);

static inline uint32_t mutant_below(const Mutant *mutant, uint64_t count) {
    return (uint32_t)g_rand_int_range(mutant->random, 0, (gint32)count);
}

static inline bool mutant_one_in(const Mutant *mutant, unsigned count) {
    return mutant_below(mutant, count) == 0;
}

#define MUTANT_PICK(mutant, array) ((array)[mutant_below(mutant, G_N_ELEMENTS(array))])

Instruction *mutant_any_instruction(const Mutant *mutant);

const Value *mutant_add_parameter(Mutant *mutant, const Type *type);

// The operands end with a null. A null `type` is void.
Instruction *mutant_insert(Mutant *mutant, const Instruction *before, Opcode opcode,
                           const Type *type, const Value *const *operands);

// Makes the call one of `name`, which is declared to suit its operands and its result.
void mutant_redirect(Mutant *mutant, Instruction *call, const char *name);

// The name of the function that the instruction calls, or null.
const char *callee_name(const Instruction *instruction);

// The type as it stands in the name of an intrinsic: v2i8. Null unless it is made of numbers.
const char *mutant_type_suffix(const Mutant *mutant, const Type *type);

const Type *mutant_keep_type(const Mutant *mutant, Type type);

// Whether it is an integer or a float of at most 64 bits, or a short vector of those.
bool type_is_mutable(const Type *type);

#endif
