// Ways in which a fold could be more general. Each is tried alone, at every width.
#ifndef ASSAY_CHECKER_PROVE_CLAIMS_H
#define ASSAY_CHECKER_PROVE_CLAIMS_H

#include "checker/prove/question.h"

// The `generalisations` of a record. The fold is proved at `widths`, and rests on `assumes`.
json_t *claims_prove(const Fold *fold, const GArray *widths, const json_t *assumes,
                     Schedule *schedule);

#endif
