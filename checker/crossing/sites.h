// Which calls can be inlined, and which of them a pass has.
#ifndef ASSAY_CHECKER_CROSSING_SITES_H
#define ASSAY_CHECKER_CROSSING_SITES_H

#include "checker/crossing/usage.h"

bool site_can_be_inlined(Arena *arena, const Function *caller, const Instruction *site);

// The calls of defined functions that the source has and the target lacks, as far as can be told.
InstructionList sites_lost(Arena *arena, const Function *source, const Function *target);

#endif
