// What a script's attributes and metadata make of a run.
//
// Where the reference leaves it open whether a promise is broken, or passes break it themselves,
// the trace is marked as doubtful. It then counts for a target, but not for a source.
#ifndef ASSAY_TESTS_PROVER_BYTES_PROMISES_H
#define ASSAY_TESTS_PROVER_BYTES_PROMISES_H

#include "tests/prover/bytes/state.h"

// The value under `noundef`, `range`, `nonnull`, `align` and `dereferenceable`.
Datum promised_value(Machine *machine, unsigned promises, Class class, Datum value);

// For the current action's access to bytes that are within their object. False if a read is poison.
bool promises_allow_read(Machine *machine, Datum pointer, int index);
void promises_see_write(Machine *machine, Datum pointer, int index);

// Others get the pointer: to keep if `for_good`, or else to write through.
void promises_see_lent(Machine *machine, Datum pointer, bool for_good);

void promises_see_return(Machine *machine);

#endif
