// A proof by induction as lines to read: each point, and the relations at it.
#ifndef ASSAY_CHECKER_INDUCTION_PROOF_TEXT_H
#define ASSAY_CHECKER_INDUCTION_PROOF_TEXT_H

#include "checker/induction/claims.h"

// The lines of a point's relations start with spaces.
Texts proof_text(Arena *arena, const Claims *claims);

#endif
