// Random functions with loops over tiny integers, with their variables in memory as a front end
// leaves them.
#ifndef ASSAY_TESTS_PROVER_LAPS_GENERATE_H
#define ASSAY_TESTS_PROVER_LAPS_GENERATE_H

#include <glib.h>
#include <stdbool.h>

// A module that defines @f. With `is_plain` its loops are of the kind that can be vectorised.
char *generate_loops(GRand *random, bool is_plain);

#endif
