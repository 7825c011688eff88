// Gives one term to all expressions that are the same polynomial over the reals, which Vulkan lets
// a compiler turn into each other ("Precision and Operation of SPIR-V Instructions").
#ifndef ASSAY_SEMANTICS_SHADER_REGROUPING_H
#define ASSAY_SEMANTICS_SHADER_REGROUPING_H

#include "semantics/values/fast_math.h"

// NO_TERM if there is no such term. A negation takes `a` alone.
Term regroup(const Operation *operation, Algebra algebra, Term a, Term b, bool is_coarse);

// An unknown function of `bits`, so that only an operation with the same `kind` matches it.
Term regroup_hide(const Operation *operation, const char *kind, Term bits);

// For a result that may be anything. The source leaves it `open` where the target has done so, and
// otherwise takes what an optimiser is `likely` to have put there.
Term regroup_open(const Operation *operation, Term open, Term likely);

void regrouping_free(Regrouping *regrouping);

#endif
