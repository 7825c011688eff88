// Finds the target that belongs to each source function.
#ifndef ASSAY_CHECKER_PAIRS_PAIRING_H
#define ASSAY_CHECKER_PAIRS_PAIRING_H

#include "ir/module.h"

#include <glib.h>

// Definitions. One side is null for a function that has no partner.
typedef struct {
    const Function *source, *target;
} Pair;

// Both give every definition once, as an array of `Pair` in the order of the text.

// Functions of the same name.
GArray *pair_across(const Module *source, const Module *target);

// Functions that `=>` joins, and @srcX with @tgtX.
GArray *pair_within(const Module *module);

// The same, with other words for "src" and "tgt".
GArray *pair_by_prefix(const Module *module, const char *source_prefix, const char *target_prefix);

#endif
