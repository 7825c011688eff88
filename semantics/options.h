// What the user may change about the meaning of a program.
#ifndef ASSAY_SEMANTICS_OPTIONS_H
#define ASSAY_SEMANTICS_OPTIONS_H

#include <stdbool.h>

typedef struct Module Module;

enum {
    LLVM_NEWEST_RELEASE = 22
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
    unsigned vscale; // 0 until the functions are stretched to one
    bool no_poison_arguments;
    bool strict_floats; // in shaders
} SemanticsOptions;

#endif
