// Functions are checked one at a time, so a pass that looks at the rest of the module can be right
// and still fail. These turn such a failure into `unsupported`, and then return true. `source` is
// the text of the module, which has been read before.
#ifndef ASSAY_CHECKER_STEPS_CROSSING_H
#define ASSAY_CHECKER_STEPS_CROSSING_H

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

// For a single step. It excuses whatever a pass that crosses functions leaves unsettled.
bool crossing_excuses_step(json_t *record, GBytes *source);

// For a whole pipeline. It excuses a refutation only if the module can know more of the function's
// callers or variables than the check does.
bool crossing_excuses_pipeline(json_t *record, GBytes *source);

#endif
