// Threads that meet become one.
#ifndef ASSAY_CHECKER_LOCKSTEP_MERGE_H
#define ASSAY_CHECKER_LOCKSTEP_MERGE_H

#include "checker/lockstep/run.h"

// They are at one point of the target and at one place of the source.
Thread *merge_all(LockstepRun *run, Threads threads);

// They are at one point of the target, inside `depth` loops. Merges those whose sources are at one
// place, or with `gathers` can be brought to one.
Threads merge_where_possible(LockstepRun *run, Threads threads, uint32_t depth, bool gathers);

#endif
