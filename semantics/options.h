// What the user may change about the meaning of a program.
#ifndef ASSAY_SEMANTICS_OPTIONS_H
#define ASSAY_SEMANTICS_OPTIONS_H

#include <stdbool.h>

typedef struct Module Module;

enum {
    LLVM_NEWEST_RELEASE = 22
};

enum {
    LEAST_INDEX_BITS = 8,
    DEFAULT_INDEX_BITS = 64
};

// Which inputs may be undef.
typedef enum {
    UNDEF_NONE,
    UNDEF_ARGUMENTS,
    UNDEF_ALL
} UndefInputs;

typedef struct {
    unsigned llvm_release;
    UndefInputs undef;
    Module **definitions; // of intrinsics, in the user's files
    unsigned definition_count;
    unsigned vscale;     // 0 until the functions are stretched to one
    unsigned index_bits; // the width of MLIR's `index`; 0 for the default
    bool no_poison_arguments;
    bool strict_floats; // in shaders
} SemanticsOptions;

#endif
