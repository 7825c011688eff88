// What the translation of SPIR-V and the semantics of its intrinsics agree on.
#ifndef ASSAY_SEMANTICS_SHADER_MANNER_H
#define ASSAY_SEMANTICS_SHADER_MANNER_H

// The last operand of each arithmetic intrinsic.
typedef enum {
    MANNER_SEALED = 1, // takes part in no rewrite
    MANNER_EXACT = 2,  // and has just one result
    MANNER_COARSE = 4, // RelaxedPrecision
} Manner;

// Begin the names of the variable that holds a buffer's size in bytes, and of one that is shared.
#define BUFFER_SIZE_PREFIX "size of "
#define WORKGROUP_PREFIX "Workgroup "

// Attributes of an entry point, for what must be the same on both sides.
#define SHADER_MODES "execution modes"
#define SHADER_MEMORY "memory model"

#define FLOAT_PRECISION "the precision of floats"
#define FLOAT_REWRITES "Vulkan's rewrites of float arithmetic"

#endif
