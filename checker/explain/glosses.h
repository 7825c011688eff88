// Speaks of the instructions that a front end wrote as of the user's own operations.
#ifndef ASSAY_CHECKER_EXPLAIN_GLOSSES_H
#define ASSAY_CHECKER_EXPLAIN_GLOSSES_H

#include "checker/explain/run.h"

// The operation between backquotes, without its results and with the values of its operands.
const char *gloss_applied(ConcreteRun *run, const Moment *moment);

// `value`, which may be null, with what the operation's text does not show: which of several values
// it is, and the constants that it uses.
const char *gloss_annotated(const ConcreteRun *run, const Moment *moment, const char *value);

// Equal for the moments of two sides that seem to compute the same value.
const char *gloss_key(Arena *arena, const Moment *moment);

// The moment, which may be null, or what computed the value that it only hands on.
const Moment *gloss_computer(const Moment *moment);

// Several results travel as one struct. Moves on to the operand that puts the lane there.
void gloss_unpack(const Moment **user, uint32_t *operand, uint32_t *lane);

#endif
