// Inlines calls on both sides until what is left can be matched one to one.
#ifndef ASSAY_CHECKER_CROSSING_UNFOLD_H
#define ASSAY_CHECKER_CROSSING_UNFOLD_H

#include "checker/crossing/usage.h"
#include "checker/refine/refine.h"

// The source loses what the target has lost. The target itself loses the calls of:
typedef enum {
    REACH_LOST,      // nothing
    REACH_RECURSIVE, // nothing; but a recursive callee is taken to have been inlined once
    REACH_CHANGED,   // the functions that have changed, or lead to one that has
    REACH_ALL,       // all that it can
} Reach;

typedef struct {
    const Instruction *call;
    const Function *caller;
} InlinedSite;

typedef struct {
    const Function *source, *target;
    LIST(InlinedSite) source_sites;
    uint32_t target_sites;
} Unfolded;

// If the target that this gives refines its source, the original does.
Unfolded unfold_pair(Arena *arena, const Function *source, const Function *target, Reach reach,
                     const RefineOptions *options);

// Whether the converse holds too, so that a counterexample can be believed.
bool unfolded_is_exact(Arena *arena, const Unfolded *unfolded, const RefineOptions *options);

// Whether the target's function is new, or differs from its namesake in `source`.
bool function_has_changed(const Module *source, const Function *target);

#endif
