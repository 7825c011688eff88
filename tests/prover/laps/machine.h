// Runs the generator's functions, and what passes make of them. It shares only the reader with the
// checker.
#ifndef ASSAY_TESTS_PROVER_LAPS_MACHINE_H
#define ASSAY_TESTS_PROVER_LAPS_MACHINE_H

#include "tests/prover/choices.h"
#include "tests/prover/laps/surroundings.h"

typedef struct Machine Machine;

Machine *machine_new(const Function *function);
void machine_free(Machine *machine);

// Fills `seen` as Surroundings does. Without `choices`, each freeze picks at random.
Fate machine_run(Machine *machine, const Input *input, Choices *choices, GArray *seen);

#endif
