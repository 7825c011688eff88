// What a pass may have learnt about the rest of the module, given to the source as well.
#ifndef ASSAY_CHECKER_CROSSING_KNOWLEDGE_H
#define ASSAY_CHECKER_CROSSING_KNOWLEDGE_H

#include "checker/counterexample.h"
#include "checker/crossing/passes.h"
#include "checker/crossing/usage.h"
#include "checker/refine/refine.h"

// Of a function on all arguments.
typedef enum {
    STANDING_UNTRIED,
    STANDING_UNPROVED,
    STANDING_PROVED
} Standing;

// Two modules, or one with both sides.
typedef struct {
    Arena *arena;
    const Module *source, *target;
    Sight sight;
    uint8_t *source_usage, *target_usage; // made when they are first needed
    Standing *standings;                  // likewise, by index in the target
} Knowledge;

// Whether nothing but the direct calls in its own module can reach the target's function.
bool knowledge_is_closed(Knowledge *knowledge, const Function *target);

// The source, with:
// - the attributes that its callees gain, which their own pairs are held to. `assumes` names them;
// - as constants, the module's own variables that nothing writes;
// - no stores to those that nothing reads, if the pass is known to look at the whole module;
// - the target's calling convention, if it is closed.
// It is `source` itself if none of that applies.
const Function *knowledge_apply(Knowledge *knowledge, const Function *source,
                                const Function *target, const RefineOptions *options,
                                Texts *assumes);

// A writable variable of the module's own that one of the functions uses, and that the other module
// lacks or defines otherwise; or null. A check of one function cannot see what that does.
const Global *knowledge_changed_variable(Knowledge *knowledge, const Function *source,
                                         const Function *target, bool counts_lost);

// One that nothing but plain loads and stores can reach, and that only the source loads or stores.
const Global *knowledge_unread_variable(Knowledge *knowledge, const Function *source,
                                        const Function *target);

#endif
