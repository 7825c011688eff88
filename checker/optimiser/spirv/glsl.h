// Compiles GLSL with glslangValidator, for Vulkan and with line information.
#ifndef ASSAY_CHECKER_OPTIMISER_SPIRV_GLSL_H
#define ASSAY_CHECKER_OPTIMISER_SPIRV_GLSL_H

#include "checker/input.h"
#include "checker/optimiser/optimiser.h"

#define GLSL_SUFFIXES ".vert", ".frag", ".comp"

// By its name, or by its first directive. The input is not SPIR-V.
bool glsl_is_source(const Input *input);

// These are the driver's `feed` and `feed_line`, for GLSL.
GBytes *glsl_compile(const Optimiser *optimiser, const Input *input, char **error);
char *glsl_command_line(const Optimiser *optimiser, const Input *input);

#endif
