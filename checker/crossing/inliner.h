// Puts callees' bodies in the place of calls.
//
// The result has no more undefined behaviour than the original. It may have less, since the
// promises of a call have nothing left to stand on; promises.h tells when that does not matter.
#ifndef ASSAY_CHECKER_CROSSING_INLINER_H
#define ASSAY_CHECKER_CROSSING_INLINER_H

#include "checker/crossing/usage.h"

// A copy of `caller`, whose instructions may be changed. `sites` are calls in it that
// `site_can_be_inlined` accepts, and may be none.
const Function *inliner_apply(Arena *arena, const Function *caller, InstructionList sites);

#endif
