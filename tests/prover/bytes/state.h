// The state of a run, which the script and its environment both work on.
#ifndef ASSAY_TESTS_PROVER_BYTES_STATE_H
#define ASSAY_TESTS_PROVER_BYTES_STATE_H

#include "tests/prover/bytes/machine.h"

// How a byte has been accessed.
typedef struct {
    uint8_t reads, writes; // marks of promises.c
    uint8_t writers;       // a bit for each origin
} Uses;

struct Machine {
    uint32_t input;
    const Script *script;
    const Action *action;
    Choices *choices;
    Trace *trace;
    Datum registers[REGISTER_COUNT], cell;
    Memory memory;
    int sizes[OBJECT_COUNT];
    bool is_odd[OBJECT_COUNT], is_constant[OBJECT_COUNT], is_dead[OBJECT_COUNT];
    Object escaped[2];
    unsigned escaped_count, epoch, touches, laps;
    Uses uses[OBJECT_COUNT][LARGEST_OBJECT];
};

static inline void machine_stop(Machine *machine, TraceEnd end) {
    if (machine->trace->end == TRACE_GOES_ON)
        machine->trace->end = end;
}

// Sets the arguments and the caller's memory. `input` stands for those and all that callees do.
void environment_enter(Machine *machine, uint32_t input);
Datum environment_call(Machine *machine, ActionKind callee, Datum pointer, Datum value);
void environment_return(Machine *machine, Datum value);

#endif
