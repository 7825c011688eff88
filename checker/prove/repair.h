// Searches for a precondition on the constants that makes a wrong fold right.
#ifndef ASSAY_CHECKER_PROVE_REPAIR_H
#define ASSAY_CHECKER_PROVE_REPAIR_H

#include "checker/prove/question.h"

// The `repair` of a record, for a fold whose table has a refuted scalar cell. Without a proved
// precondition it has only a `message`.
json_t *repair_find(const Fold *fold, const json_t *table);

#endif
