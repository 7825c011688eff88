// One opt with its pipeline, flags and plugins, known to accept them.
#ifndef ASSAY_CHECKER_OPTIMISER_OPTIMISER_H
#define ASSAY_CHECKER_OPTIMISER_OPTIMISER_H

#include "checker/jobs/limits.h"

#include <glib.h>

typedef struct {
    char *program;  // null for the newest on PATH
    char *passes;   // null if it will not be run
    char **plugins; // may be null
    char **flags;   // may be null
    Limits limits;  // for one run
} OptimiserOptions;

typedef struct {
    const OptimiserOptions *options;
    char *path;
    unsigned release; // 0 if it does not say
} Optimiser;

// False, with one line in `error` for the caller to free, if there is no such program, or it
// refuses the options.
bool optimiser_open(Optimiser *optimiser, const OptimiserOptions *options, char **error);
void optimiser_clear(Optimiser *optimiser);

// The arguments that print standard input after `passes`, or untouched if that is null.
// `extra_flags` may be null. The caller frees them.
char **optimiser_arguments(const Optimiser *optimiser, const char *passes,
                           const char *const *extra_flags);

#endif
