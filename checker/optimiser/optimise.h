// Runs the optimiser on one input, and tells whose fault it is when that fails.
#ifndef ASSAY_CHECKER_OPTIMISER_OPTIMISE_H
#define ASSAY_CHECKER_OPTIMISER_OPTIMISE_H

#include "checker/input.h"
#include "checker/optimiser/optimiser.h"
#include "checker/optimiser/product.h"

// The source is the input as printed with no passes, since reading alone upgrades IR and fills in
// its layout. Call it in a worker.
Product optimise(const Optimiser *optimiser, const Input *input);

// The shell's line that prints the source, and the one for a product's target. The caller frees it.
char *optimise_source_command(const Optimiser *optimiser, const Input *input);
char *optimise_target_command(const Optimiser *optimiser, const Input *input, ProductKind kind);

#endif
