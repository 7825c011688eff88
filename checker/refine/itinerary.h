// Where in the target a single path should lead: through what a pass has changed, and then out.
#ifndef ASSAY_CHECKER_REFINE_ITINERARY_H
#define ASSAY_CHECKER_REFINE_ITINERARY_H

#include "ir/cfg.h"

#define NO_WAY UINT32_MAX

// The target's reachable blocks that look like none of the source's; or else all of them.
BlockList itinerary_changes(Arena *arena, const Cfg *source, const Cfg *target);

// For each block, the fewest edges to `goal`, or to a return if that is null; else NO_WAY.
uint32_t *itinerary_distances(Arena *arena, const Function *function, const Cfg *cfg,
                              const Block *goal);

#endif
