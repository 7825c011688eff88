// What a module does with its own globals.
#ifndef ASSAY_CHECKER_CROSSING_USAGE_H
#define ASSAY_CHECKER_CROSSING_USAGE_H

#include "ir/module.h"

typedef enum {
    USAGE_CALLED = 1,
    USAGE_LOADED = 2,
    USAGE_STORED = 4,
    USAGE_ESCAPES = 8, // anything else; other modules can do that with all that is not local
} Usage;

typedef LIST(const Instruction *) InstructionList;
typedef LIST(const Function *) FunctionList;

InstructionList instructions_of(Arena *arena, const Function *function);

static inline bool value_is_local(const Value *value) {
    return value->kind == VALUE_ARGUMENT || value->kind == VALUE_INSTRUCTION;
}

// False for null.
bool is_well_formed(const Function *function);

bool functions_include(FunctionList functions, const Function *function);

// The definition that the instruction calls by name, or null.
const Function *defined_callee(const Instruction *instruction);

// All that call the definition by name, in its module.
InstructionList calls_in_module(Arena *arena, const Function *callee);

// The definition of that name in `module`, or null.
const Function *namesake_in(const Module *module, const Function *function);

// The pointer without its casts and offsets.
const Value *base_of_pointer(const Value *pointer);

// Whether the step recorder has cut it out of a larger module, and has replaced this body.
bool module_is_excerpt(const Module *module);
bool body_is_left_out(const Function *function);

// Usage bits by the index of a global. These give those of one function, and of the whole module.
uint8_t *usage_within(Arena *arena, const Function *function);
uint8_t *usage_of_module(Arena *arena, const Module *module);

// Whether the linker may put a function that does something else in its place.
bool is_interposable(const Function *function);

// Whether this very body will run, and not another compilation of the same source.
bool is_exact(const Function *function);

// Whether a chain of direct calls leads from one to the other.
bool calls_lead_to(Arena *arena, const Function *from, const Function *to);

#endif
