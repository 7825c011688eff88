// From a failing mutant to a regression test and its cause.
#ifndef ASSAY_CHECKER_HUNT_FINDING_H
#define ASSAY_CHECKER_HUNT_FINDING_H

#include "checker/hunt/hunt.h"

// Reduces `module`, in which `function` fails. Call it in a worker. Null if the failure does not
// come again; else an object with the `cause`, the `passes` that are left, the `test` for lit, the
// `source` and the `target` of that, and its `record`, which names no file.
json_t *finding_make(const Hunt *hunt, GBytes *module, const char *function);

#endif
