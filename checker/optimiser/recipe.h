// One use of the optimiser: its pipeline, its flags and its input.
#ifndef ASSAY_CHECKER_OPTIMISER_RECIPE_H
#define ASSAY_CHECKER_OPTIMISER_RECIPE_H

#include "checker/optimiser/optimise.h"
#include "checker/optimiser/parts.h"

// Counted by reference.
typedef struct Recipe Recipe;
struct Recipe {
    Optimiser optimiser;
    OptimiserOptions options;
    Input input;
    Recipe *feeder; // if set, the input is what that prints
    bool is_vetted; // the optimiser is known to accept the pipeline and the flags
};

// The optimiser as it is, on `input`. It keeps its own copies of both.
Recipe *recipe_new(const Optimiser *optimiser, const Input *input);

// Replaces the pipeline, which may be null, and puts `flags` before the others.
void recipe_set_call(Recipe *recipe, const char *passes, char *const *flags);

void recipe_set_feeder(Recipe *recipe, Recipe *feeder);

// The same chain of calls, on one part of the file that it starts from.
Recipe *recipe_for_part(const Recipe *recipe, const Part *part);

// The recipe that reads a file.
const Recipe *recipe_root(const Recipe *recipe);

Recipe *recipe_ref(Recipe *recipe);
void recipe_unref(Recipe *recipe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recipe, recipe_unref)

// Both sides. Call it in a worker.
Product recipe_make(const Recipe *recipe);

#endif
