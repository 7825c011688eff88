// The blocks that runs go through.
#ifndef ASSAY_CHECKER_EXPLAIN_PATHS_H
#define ASSAY_CHECKER_EXPLAIN_PATHS_H

#include "checker/explain/run.h"

// "entry -> (head -> body) x 40 -> exit".
const char *path_text(const ConcreteRun *run);

// The first place where the two runs leave a block of one name for blocks that both functions have.
typedef struct {
    const Moment *branches[2]; // by side; null if the runs do not part
    const char *text;
} Parting;

Parting paths_parting(const ConcreteRun *source, const ConcreteRun *target);

// Numbered names say nothing of which block or value of the other side is meant.
bool name_is_telling(const char *name);

#endif
