// A finding as a bug report in Markdown, for the optimiser's own tracker.
#ifndef ASSAY_CHECKER_HUNT_WRITE_UP_H
#define ASSAY_CHECKER_HUNT_WRITE_UP_H

#include "checker/hunt/hunt.h"

// `version` is what the optimiser says of itself, and may be empty. The caller frees the result.
char *write_up(const Hunt *hunt, const json_t *finding, const char *version);

// "instcombine miscompiles and, or to xor". The caller frees it.
char *write_up_title(const json_t *finding);

#endif
