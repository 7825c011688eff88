// A trial lap from an arbitrary state, which shows what the loop does and is then forgotten.
#ifndef ASSAY_CHECKER_INDUCTION_TRIAL_H
#define ASSAY_CHECKER_INDUCTION_TRIAL_H

#include "checker/induction/station.h"

// Gives the station its variables, cells and regions. False if the lap never comes round.
bool trial_run(Station *station);

// Takes a trial through an inner loop.
void trial_pass_loop(Run *run, const Gate *gate);

#endif
