// --command: any program that turns IR into IR. Its words are split as a shell would, but no shell
// runs. `{in}` and `{out}` stand for files; without them it uses its standard streams.
#ifndef ASSAY_CHECKER_OPTIMISER_FOREIGN_H
#define ASSAY_CHECKER_OPTIMISER_FOREIGN_H

#include "checker/input.h"
#include "checker/optimiser/optimiser.h"
#include "checker/optimiser/product.h"

// The caller frees the strings that these return.

// Null, or what is wrong with the command.
char *foreign_objection(const char *command);

// The shell's line that prints what the command makes of the file at `path`.
char *foreign_command_line(const char *command, const char *path);

// Call these in a worker.

// The target alone.
Product foreign_run(const Optimiser *optimiser, const Input *input);

// Both sides.
Product foreign_optimise(const Optimiser *optimiser, const Input *input);

#endif
