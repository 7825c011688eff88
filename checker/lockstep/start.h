// The state in which both sides begin.
#ifndef ASSAY_CHECKER_LOCKSTEP_START_H
#define ASSAY_CHECKER_LOCKSTEP_START_H

#include "checker/lockstep/run.h"

// Whether the target's header promises no more than the source's, and means the same.
bool start_headers_agree(const Function *source, const Function *target);

// Whether the target's view of no global rules out what the source's allows.
bool start_globals_agree(const World *world);

Thread *start_thread(LockstepRun *run);

#endif
