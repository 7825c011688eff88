// Runs an instruction of one side that the other need not have.
#ifndef ASSAY_CHECKER_LOCKSTEP_STEPS_H
#define ASSAY_CHECKER_LOCKSTEP_STEPS_H

#include "checker/lockstep/run.h"

// Its role is one from ROLE_CHECKED to ROLE_PROMOTED.
void step_run(LockstepRun *run, Thread *thread, Side side, const Instruction *instruction);

#endif
