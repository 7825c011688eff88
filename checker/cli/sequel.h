// What follows a verdict other than `proved`: blame, then saving.
#ifndef ASSAY_CHECKER_CLI_SEQUEL_H
#define ASSAY_CHECKER_CLI_SEQUEL_H

#include "checker/cli/command.h"
#include "checker/optimiser/recipe.h"

// For the records of `step`. `recipe` is how the optimiser ran, or null if none ran. With it, a
// step without a target is one that the optimiser failed on.
Recipient sequel_new(const Session *session, const Step *step, Recipe *recipe);

// Saves pairs for this release, which is as for `session_validator_for`.
void sequel_set_release(Recipient sequel, unsigned release);

#endif
