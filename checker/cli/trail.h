// Checks the steps that one run of a compiler left in its dumps, as workers become free.
#ifndef ASSAY_CHECKER_CLI_TRAIL_H
#define ASSAY_CHECKER_CLI_TRAIL_H

#include "checker/cli/command.h"
#include "checker/optimiser/recipe.h"
#include "checker/steps/index.h"

typedef struct {
    Session *session;
    json_t *origin;
    char **paths; // of the files of the index
    int log;      // a descriptor to close at the end, or -1
    StepIndex index;
    unsigned release; // whose semantics apply unless --llvm says otherwise; 0 for the session's
    Recipe *recipe;   // if assay ran the optimiser itself
} Trail;

// Takes all that the trail holds.
void trail_add(Trail trail, Place place);

// For a trail that is not added.
void trail_clear(Trail *trail);

#endif
