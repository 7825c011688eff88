// What a callee may do, as far as attributes say.
#ifndef ASSAY_SEMANTICS_CALLS_EFFECTS_H
#define ASSAY_SEMANTICS_CALLS_EFFECTS_H

#include "semantics/world.h"

typedef enum {
    EFFECT_READS_OTHER = 1 << 0, // globals, and whatever has escaped
    EFFECT_WRITES_OTHER = 1 << 1,
    EFFECT_READS_HIDDEN = 1 << 2, // memory that the module cannot access
    EFFECT_WRITES_HIDDEN = 1 << 3,
    EFFECT_FREES = 1 << 4,
    EFFECT_UNWINDS = 1 << 5,
    EFFECT_DIVERGES = 1 << 6,
    EFFECT_SYNCHRONISES = 1 << 7,
    EFFECT_CALLS_BACK = 1 << 8,
    EFFECT_USES_STACK = 1 << 9, // of the caller, which a tail call may not
    EFFECT_RECURSES = 1 << 10,
    // Then a read and a write for each location that is hidden. They only keep promises apart.
    EFFECT_READS_INACCESSIBLE = 1 << 11,
    EFFECT_WRITES_INACCESSIBLE = 1 << 12,
    EFFECT_BITS = 11 + 2 * (LOCATION_OTHER - LOCATION_INACCESSIBLE),
    EFFECTS_ALL = (1 << EFFECT_BITS) - 1,
} Effect;

// With one pointer argument.
typedef enum {
    USE_READS = 1 << 0,
    USE_WRITES = 1 << 1,
    USE_FREES = 1 << 2,
    USE_KEEPS_ADDRESS = 1 << 3,
    USE_KEEPS_FOR_READING = 1 << 4,
    USE_KEEPS_FOR_WRITING = 1 << 5,
    USE_RETURNS = 1 << 6,
    // These only keep promises apart.
    USE_KEEPS_WHOLE_ADDRESS = 1 << 7, // more than whether it is null
    USE_RETURNS_ADDRESS = 1 << 8,
    USE_RETURNS_FOR_WRITING = 1 << 9,
    USE_BITS = 10,
    USES_OF_KEEPING =
        USE_KEEPS_ADDRESS | USE_KEEPS_WHOLE_ADDRESS | USE_KEEPS_FOR_READING | USE_KEEPS_FOR_WRITING,
    USES_ALL = (1 << USE_BITS) - 1,
} PointerUse;

// Each is a mask of what is allowed.
typedef struct {
    unsigned effects;
    unsigned *uses; // one for each argument
} Permissions;

// The calls that are taken to be of one function. Where some call of it, on either side, rules an
// effect out and another does not, whether the callee has it is an input. Otherwise it may simply
// have it.
struct Callee {
    const char *name;
    uint32_t counter;
    unsigned effects_allowed, effects_forbidden; // at some call
    LIST(unsigned) uses_allowed, uses_forbidden;
    uint32_t source_calls, pure_source_calls, fresh_source_calls;
    bool writes_blindly; // at some call
};

// The function that a call names, if it names one of its own type.
const Function *called_function(const Instruction *call);

// A call's arguments are its operands, and then those of its bundles.
uint32_t call_argument_count(const Instruction *call);

// The attributes of the call and of the function that it names, which may be null, together.
Attributes attributes_in_force(Arena *arena, const Instruction *call, const Function *function);

Permissions permissions_of(Arena *arena, const Instruction *call, const Attributes *attributes);

// Whether such a call is a function of its arguments and of the memory that it reads.
bool permissions_are_pure(Permissions permissions, uint32_t argument_count);

// Whether such a call may write memory that it cannot read.
bool permissions_write_blindly(Permissions permissions, uint32_t argument_count);

// What a function's attributes allow its callees.
unsigned effects_allowed_within(const Function *function);

// The effects that the source's attributes allow and the target's do not.
unsigned effects_newly_ruled_out(const World *world);

// Looks at every call of both functions.
void callees_register(World *world);

const Callee *callee_of(World *world, const Instruction *call);

// For calls that stand in for library functions, which have the same permissions everywhere.
const Callee *callee_named(World *world, const char *name);

#endif
