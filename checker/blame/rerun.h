// Repeats a culprit's fault outside the real run, with as few passes as will do.
#ifndef ASSAY_CHECKER_BLAME_RERUN_H
#define ASSAY_CHECKER_BLAME_RERUN_H

#include "checker/blame/culprit.h"

// It owns its fields. Each is null if it was not found.
typedef struct {
    char *pass;     // the culprit's name in a pipeline, without parameters
    char *alone;    // the pipeline of that pass alone, if it fails so on the culprit's `before`
    char *pipeline; // the shortest found that fails so on the input; the culprit comes last
    char **setup;   // the other passes of that pipeline
} Rerun;

// Finds `pass` and `alone`.
Rerun rerun_alone(const Inquest *inquest, const Culprit *culprit);

// Adds `pipeline` and `setup`.
void rerun_find_setup(Rerun *rerun, const Inquest *inquest, const Culprit *culprit);

void rerun_clear(Rerun *rerun);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rerun, rerun_clear)

#endif
