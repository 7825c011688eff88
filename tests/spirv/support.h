// Making shaders with the real tools, and checking a pair of them.
#ifndef ASSAY_TESTS_SPIRV_SUPPORT_H
#define ASSAY_TESTS_SPIRV_SUPPORT_H

#include "tests/prover/pairs.h"

#define SPIRV_TESTS ASSAY_SOURCE_DIR "/tests/spirv"

// The assembly that glslangValidator makes of a file, with all its functions.
char *assembly_of_glsl(const char *path);

// The assembly after spirv-opt has run with these flags.
char *assembly_optimised(const char *assembly, const char *flags);

// With every `from` replaced. Fails the test if there is none.
char *replaced(const char *text, const char *from, const char *to);

// Both fail the test unless a module is valid and has an entry point `main`.
Module *read_shader(const char *name, const char *assembly);

// Its `detail` tells all of it, and its texts live in the arena.
Outcome check_shaders(Arena *arena, const char *source, const char *target,
                      const RefineOptions *options);

// One test for each file of that folder, whose path is its state.
int run_on_files(const char *folder, CMUnitTestFunction test);

#endif
