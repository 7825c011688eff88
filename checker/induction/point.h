// Takes one side through a point: the skipped laps, and the lap after them.
#ifndef ASSAY_CHECKER_INDUCTION_POINT_H
#define ASSAY_CHECKER_INDUCTION_POINT_H

#include "checker/induction/station.h"

// Null if there are too many.
Point *point_new(Product *product, const char *name);

// Runs the trial lap and guesses what the side alone shows. False if the lap never comes round.
bool point_survey(Station *station);

// Gives the visit after the lap, which is run where `runs_lap` holds. Elsewhere the caller must go
// on from the visit after the skipped laps. The station has been surveyed.
Edge point_pass(Run *run, Point *point, Station *station, Term runs_lap);

#endif
