// Goes once through the target's blocks, with the source in step.
#ifndef ASSAY_CHECKER_LOCKSTEP_TOUR_H
#define ASSAY_CHECKER_LOCKSTEP_TOUR_H

#include "checker/lockstep/run.h"

// What it leaves open is among the run's goals.
void tour_run(LockstepRun *run);

#endif
