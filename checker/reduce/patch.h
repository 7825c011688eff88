// Stands in for the optimiser when there is only a pair: it makes the target's edits to any smaller
// source. Were the two sides shrunk apart, they would soon differ for a reason of no interest.
#ifndef ASSAY_CHECKER_REDUCE_PATCH_H
#define ASSAY_CHECKER_REDUCE_PATCH_H

#include <glib.h>

typedef struct Patch Patch;

// Null unless both modules define the function.
Patch *patch_new(GBytes *source, GBytes *target, const char *function);
void patch_free(Patch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Patch, patch_free)

// The target for this source, or null if it has changed some line that the patch edits.
GBytes *patch_apply(const Patch *patch, GBytes *source);

// The module with a name for each numbered value, so that taking out one line changes no other.
// Null on a syntax error.
GBytes *patch_prepare(GBytes *module);

#endif
