// What tells one fault of the optimiser from another: the verdict, the operations that the
// pass took away, and those that it put in. Types, constants and flags play no part.
// Nor does the reason, since a wrong value shows in whatever uses it.
#ifndef ASSAY_CHECKER_HUNT_CAUSE_H
#define ASSAY_CHECKER_HUNT_CAUSE_H

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

// An object with `failure`, and the sorted lists `removed` and `added`. The target may be null.
// Without a function, the whole module counts.
json_t *cause_new(const json_t *fault, GBytes *source, GBytes *target, const char *function);

// Whether all that `cause` takes away and puts in also happens in `larger`, which fails alike.
bool cause_is_within(const json_t *cause, const json_t *larger);

// "and, or, select to xor". The caller frees it.
char *cause_describe(const json_t *cause);

#endif
