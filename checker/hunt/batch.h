// One batch of a hunt: mutants of one file, through the optimiser at once, then checked one by one.
#ifndef ASSAY_CHECKER_HUNT_BATCH_H
#define ASSAY_CHECKER_HUNT_BATCH_H

#include "checker/hunt/hunt.h"

// Call it in a worker. The mutants depend only on the file, the hunt's seed and `number`. It gives:
//   counts    of mutants, by their verdict, or as "unchanged" or "refused"
//   findings  as from `finding_make`, with the `ancestor` and the `mutations` of each
//   repeats   for each failure that was not reduced, the finding that it is like
//   failing   the functions of the file that fail as they are, and so get no mutants
//   barren    if no batch of this file can have a mutant, why not
json_t *batch_run(const Hunt *hunt, const char *path, unsigned number);

#endif
