// What the name of a pipeline says about how far its passes look.
#ifndef ASSAY_CHECKER_CROSSING_PASSES_H
#define ASSAY_CHECKER_CROSSING_PASSES_H

typedef enum {
    SIGHT_FUNCTION, // none of LLVM's passes that cross functions is in it
    SIGHT_CALLEES,
    SIGHT_UNKNOWN, // there is no name
    SIGHT_MODULE,  // callers and variables too
} Sight;

// Takes the names of `opt -passes` and those of the passes' classes. `pipeline` may be null.
Sight pipeline_sight(const char *pipeline);

#endif
