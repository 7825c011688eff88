// Runs the optimiser on one input, and tells whose fault it is when that fails. Call these in a
// worker.
#ifndef ASSAY_CHECKER_OPTIMISER_OPTIMISE_H
#define ASSAY_CHECKER_OPTIMISER_OPTIMISE_H

#include "checker/input.h"
#include "checker/optimiser/optimiser.h"
#include "checker/optimiser/product.h"

// Both sides, with the user's pipeline.
Product optimise(const Optimiser *optimiser, const Input *input);

// The source alone: the input as printed with no passes, since reading upgrades IR and fills in its
// layout.
Product optimise_read(const Optimiser *optimiser, const Input *input);

// The target alone. `flags` come after the user's, and may be null.
Product optimise_with(const Optimiser *optimiser, const Input *input, const char *passes,
                      const char *const *flags);

// The shell's line that prints a target of this kind, or the source if `passes` is null. It runs
// nothing. The caller frees it.
char *optimise_command(const Optimiser *optimiser, const Input *input, const char *passes,
                       const char *const *flags, ProductKind kind);

#endif
