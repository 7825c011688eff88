// What a pass may do, as far as checking it is concerned.
#ifndef ASSAY_CHECKER_OPTIMISER_LLVM_NATURE_H
#define ASSAY_CHECKER_OPTIMISER_LLVM_NATURE_H

#include <stdbool.h>

// Each takes a pass as in a pipeline, or its C++ class.

// Whether it changes behaviour on purpose, as a sanitizer does.
bool pass_instruments(const char *pass);

// Whether what it does to one function may rest on the bodies or the calls of others.
bool pass_crosses_functions(const char *pass);

#endif
