// Runs a script on one input. It shares no code with semantics/.
//
// A byte is 0 to 3, undef or poison. Scripts only move bits, or look at the lowest two, so a freeze
// that picked a greater value could do nothing that a smaller one cannot.
#ifndef ASSAY_TESTS_PROVER_BYTES_MACHINE_H
#define ASSAY_TESTS_PROVER_BYTES_MACHINE_H

#include "tests/prover/bytes/script.h"
#include "tests/prover/choices.h"

enum {
    BYTE_VALUES = 4,
    BYTE_UNDEF = BYTE_VALUES,
    BYTE_POISON,
    LARGEST_OBJECT = 8,
    MOST_OBSERVATIONS = MOST_ACTIONS + 1,
};

// A callee knows a local only by the order in which it escaped, or as the one that it is lent.
typedef enum {
    OBJECT_NULL,
    OBJECT_CALLER_0,
    OBJECT_CALLER_1,
    OBJECT_GLOBAL,
    OBJECT_LOCAL_0,
    OBJECT_LOCAL_1,
    OBJECT_LENT,
    OBJECT_COUNT
} Object;

// Of any class. Poison is in the first byte, and then means all of it.
typedef struct {
    uint8_t bytes[2];
    Object object;
    int offset;
    Register origin; // the parameter that a pointer is based on, if any
} Datum;

static const Datum POISONED = {.bytes = {BYTE_POISON, BYTE_POISON}};

static inline bool is_poison(Datum datum) {
    return datum.bytes[0] == BYTE_POISON;
}

typedef struct {
    uint8_t bytes[OBJECT_COUNT][LARGEST_OBJECT];
    Datum slot;
} Memory;

// A call, or the return. What it cannot see is zero.
typedef struct {
    ActionKind callee; // ACTION_COUNT for the return
    unsigned epoch;    // how many calls that may write came before
    Datum pointer, value;
    Memory memory;
} Observation;

typedef enum {
    TRACE_GOES_ON,
    TRACE_ENDS,
    TRACE_UNDEFINED,
    TRACE_GIVEN_UP, // at something that this model cannot hold, or that the reference leaves open
} TraceEnd;

typedef struct {
    TraceEnd end;
    bool is_doubtful; // see promises.h
    unsigned count;
    Observation observations[MOST_OBSERVATIONS];
} Trace;

typedef struct Machine Machine;

// `start` is as environment_enter has left it.
void run_script(const Script *script, const Machine *start, Choices *choices, Trace *trace);

#endif
