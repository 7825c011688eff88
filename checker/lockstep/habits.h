// How a loop updates and uses a variable, as a summary that most passes leave much the same.
#ifndef ASSAY_CHECKER_LOCKSTEP_HABITS_H
#define ASSAY_CHECKER_LOCKSTEP_HABITS_H

#include "checker/lockstep/outline.h"

typedef struct {
    uint64_t features[4]; // a set of hashes
    const char *name;
} Habits;

Habits habits_of_variable(const Outline *outline, const Loop *loop, uint32_t variable);
Habits habits_of_value(const Outline *outline, const Loop *loop, const Value *value);

// From 0 to 100, and more for the same name.
int habits_likeness(Habits source, Habits target);

#endif
