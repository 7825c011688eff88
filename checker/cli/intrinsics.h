// The files that --intrinsics names.
#ifndef ASSAY_CHECKER_CLI_INTRINSICS_H
#define ASSAY_CHECKER_CLI_INTRINSICS_H

#include "semantics/options.h"

// Adds the file's definitions. Gives null, or what is wrong with it for the caller to free.
char *intrinsics_load(SemanticsOptions *semantics, const char *path);
void intrinsics_clear(SemanticsOptions *semantics);

#endif
