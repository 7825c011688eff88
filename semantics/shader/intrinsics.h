// Vulkan's floats, which LLVM's instructions cannot spell: the `llvm.shader.` intrinsics that
// SPIR-V is translated into. See "Floats" in docs/spirv.md.
//
// A proof gives each operation one result, the same on both sides. A counterexample must hold for
// every result that Vulkan allows, so a replay follows how far each value may stray.
#ifndef ASSAY_SEMANTICS_SHADER_INTRINSICS_H
#define ASSAY_SEMANTICS_SHADER_INTRINSICS_H

#include "semantics/shader/manner.h"
#include "semantics/values/intrinsics.h"

// Ends with a row of zeros.
extern const Intrinsic SHADER_INTRINSICS[];

#endif
