// The claims about memory at a stop.
#ifndef ASSAY_CHECKER_INDUCTION_MEMORY_CLAIMS_H
#define ASSAY_CHECKER_INDUCTION_MEMORY_CLAIMS_H

#include "checker/induction/claims.h"

void memory_claims_add(Claims *claims, Stop *stop, Station *station);

// Adds those that depend on what has been read, which each of them can add to.
void memory_claims_complete(Claims *claims);

#endif
