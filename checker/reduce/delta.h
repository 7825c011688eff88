// Runs llvm-reduce, or its like, with a function of this process as its test.
#ifndef ASSAY_CHECKER_REDUCE_DELTA_H
#define ASSAY_CHECKER_REDUCE_DELTA_H

#include "checker/optimiser/driver.h"

typedef struct {
    const char *program;
    const char *folder; // for temporary files
    const Optimiser *optimiser;
} Delta;

typedef bool (*DeltaTest)(GBytes *module, void *data);

// The test sees every candidate, so there is no other result. Gives null, or why the program
// stopped early, for the caller to free. Call it in a worker.
char *delta_run(const Delta *delta, GBytes *module, DeltaTest test, void *data);

#endif
