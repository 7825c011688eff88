// A reduced input as a test for LLVM's lit.
#ifndef ASSAY_CHECKER_REDUCE_REGRESSION_H
#define ASSAY_CHECKER_REDUCE_REGRESSION_H

#include "checker/reduce/reduction.h"

// The test fails until the optimiser is repaired. With `check_lines`, and a target that is well
// formed, it pins the present output for FileCheck instead. The caller frees it.
GString *regression_print(const Reduction *reduction, bool check_lines);

// The optimiser's call with these passes, as a test has it: without paths, input and output. The
// caller frees it.
char *regression_command(const Optimiser *optimiser, const char *passes);

#endif
