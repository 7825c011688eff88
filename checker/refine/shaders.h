// A pair of shaders: their modes, and the two readings of their floats. See docs/spirv.md.
#ifndef ASSAY_CHECKER_REFINE_SHADERS_H
#define ASSAY_CHECKER_REFINE_SHADERS_H

#include "checker/explain/simplify.h"

// `decide` takes any pair under the check's options, within the check's work.
Outcome shaders_decide(Check *check, Outcome (*decide)(Check *), Replayer replay);

#endif
