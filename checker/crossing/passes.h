// What the name of a pipeline says about how far its passes look.
#ifndef ASSAY_CHECKER_CROSSING_PASSES_H
#define ASSAY_CHECKER_CROSSING_PASSES_H

#include "ir/module.h"

typedef enum {
    SIGHT_FUNCTION, // none of the passes that cross functions is in it
    SIGHT_CALLEES,
    SIGHT_UNKNOWN, // there is no name
    SIGHT_MODULE,  // callers and variables too
} Sight;

// Takes the names of `opt -passes` and those of the passes' classes. `pipeline` may be null.
Sight pipeline_sight(const char *pipeline, Language language);

#endif
