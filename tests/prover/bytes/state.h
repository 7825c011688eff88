// The state of a run, which the script and its environment both work on.
#ifndef ASSAY_TESTS_PROVER_BYTES_STATE_H
#define ASSAY_TESTS_PROVER_BYTES_STATE_H

#include "tests/prover/bytes/machine.h"

typedef struct {
    uint32_t input;
    Choices *choices;
    Trace *trace;
    Datum registers[REGISTER_COUNT], cell;
    Memory memory;
    int sizes[OBJECT_COUNT];
    bool is_odd[OBJECT_COUNT], is_constant[OBJECT_COUNT], is_dead[OBJECT_COUNT];
    Object escaped[2];
    unsigned escaped_count, epoch;
} Machine;

static inline void machine_stop(Machine *machine, TraceEnd end) {
    if (machine->trace->end == TRACE_GOES_ON)
        machine->trace->end = end;
}

// Sets the arguments and the caller's memory.
void environment_enter(Machine *machine);
Datum environment_call(Machine *machine, ActionKind callee, Datum pointer, Datum value);
void environment_return(Machine *machine, Datum value);

#endif
