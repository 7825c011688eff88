// What source and target share: the arguments, and all else that the environment decides.
#ifndef ASSAY_SEMANTICS_WORLD_H
#define ASSAY_SEMANTICS_WORLD_H

#include "ir/module.h"
#include "semantics/options.h"
#include "semantics/term/model.h"
#include "semantics/undef/undef.h"

typedef enum {
    SIDE_SOURCE,
    SIDE_TARGET
} Side;

typedef struct Behaviour Behaviour;
typedef struct Callee Callee;
typedef struct Estimates Estimates;
typedef struct Regrouping Regrouping;

// Calls are counted: all events, those that may write hidden memory, and those of each callee.
enum {
    COUNTER_EVENTS,
    COUNTER_HIDDEN_WRITES,
    COUNTER_FIRST_CALLEE,
    CALL_COUNTER_BITS = 16
};

typedef struct {
    const Global *of[2]; // by side; one may be null
} GlobalBlock;

// What a symbol stands for, so that tests can pick telling values for it.
typedef enum {
    INPUT_BITS,
    INPUT_FLOAT,
    INPUT_IS_POISON,
    INPUT_IS_UNDEF,
    INPUT_RARE,     // each bit is usually zero
    INPUT_DISTINCT, // usually unlike any other
    INPUT_BLOCK,
    INPUT_OFFSET,
    INPUT_SIZE,
    INPUT_BASE,
    INPUT_TRAITS,
    INPUT_BYTE, // eight bits, then whether they are poison, then whether undef
} InputKind;

typedef struct {
    InputKind kind;
    FloatFormat format; // INPUT_FLOAT
} InputHint;

// The place of a byte in the value that it was first read for.
typedef struct {
    uint8_t distance;     // from the value's first byte
    uint8_t significance; // 0 for the lowest
    bool of_pointer;
    uint8_t float_size; // in a shader, of the float that it is part of
    bool of_buffer_size;
} BytePlace;

typedef struct {
    Terms *terms;
    Undef *undef;
    SemanticsOptions options;
    const Function *source, *target;
    Model *oracle; // if set, every input is its constant there, and a run follows one path
    const Behaviour *target_behaviour; // once it is encoded

    Lanes *arguments;          // null until the first side asks for them
    uint32_t *argument_blocks; // by parameter, for those that have a private block
    TermList facts;            // hold in every real environment
    Term probe_facts;          // facts that matter only where memory is compared
    Term preferred;            // see world_preference
    TermList blocks_read;      // those that depend on the input
    LIST(InputHint) hints;
    TermMap hint_of_symbol; // from the symbol plus one to an index into `hints` plus one

    LIST(BytePlace) byte_places;
    TermMap place_of_byte; // from an application to an index into those, plus one

    BytePlace latest_place; // an oracle is asked for a byte before that has its place

    bool null_is_valid;
    bool source_has_invariant_loads;
    bool tracks_kept_bytes; // which bytes a callee leaves alone is an input, even where none is
                            // undef
    uint32_t private_blocks, probes;
    LIST(GlobalBlock) globals;
    GHashTable *block_of_global, *addresses_taken, *block_cases;
    TermMap fields; // slices of provenances
    TermMap topics; // those whose facts are stated
    Term some_allocation_fails;

    GHashTable *callees; // by name
    bool has_indirect_calls;
    bool source_has_atomics;
    Module *shipped_definitions; // of intrinsics; null until one is looked for
    unsigned uses_forbidden;     // PointerUse: to a callee, by a promise of either function

    bool is_shader; // then nothing is undef, and no input is poison
    Estimates *estimates;
    Regrouping *regrouping;
} World;

static inline const Function *world_function(const World *world, Side side) {
    return side == SIDE_SOURCE ? world->source : world->target;
}

// `most_readings` is as for undef_new. `oracle` may be null.
World *world_new(Terms *terms, const Function *source, const Function *target,
                 SemanticsOptions options, uint32_t most_readings, Model *oracle);
void world_free(World *world);

// The value of an input, which is a variable or a function applied to something.
Term world_input(World *world, Term symbol, InputHint hint);

void world_set_hint(World *world, Term symbol, InputHint hint);
InputHint world_hint(const World *world, Term symbol);
InputHint world_hint_for(const Type *scalar);

void world_place_byte(World *world, Term byte, BytePlace place);
BytePlace world_byte_place(const World *world, Term byte);

void world_add_fact(World *world, Term fact);
void world_prefer(World *world, Term condition);

// Where it holds, a counterexample is likely to replay.
Term world_preference(World *world);

// A pointer to any one byte, picked like a reading of the target: after the source's choices.
Lane world_probe(World *world);
Lane world_new_probe(World *world);

#endif
