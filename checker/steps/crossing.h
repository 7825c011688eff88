// Functions are checked one at a time, so a pass that crosses them can be right and still fail.
#ifndef ASSAY_CHECKER_STEPS_CROSSING_H
#define ASSAY_CHECKER_STEPS_CROSSING_H

#include <jansson.h>
#include <stdbool.h>

// If one of `passes`, a list with commas, crosses functions, turns a record that is `refuted` or
// `unknown` into `unsupported`, and returns true.
bool crossing_excuses(json_t *record, const char *passes);

#endif
