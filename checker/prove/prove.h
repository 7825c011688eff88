// All the work on one fold. See docs/proving.md.
#ifndef ASSAY_CHECKER_PROVE_PROVE_H
#define ASSAY_CHECKER_PROVE_PROVE_H

#include "checker/prove/fold.h"

// Gives `record` its verdict, table and advice. Returns null, or an error for the caller to free:
// then the record has a verdict only if the proof is vacuous.
char *prove_fold(const Fold *fold, const GArray *widths, unsigned lanes, Schedule *schedule,
                 json_t *record);

#endif
