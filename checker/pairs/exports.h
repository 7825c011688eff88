// What a module owes to other modules: its definitions, and the variables that they can see.
#ifndef ASSAY_CHECKER_PAIRS_EXPORTS_H
#define ASSAY_CHECKER_PAIRS_EXPORTS_H

#include "checker/outcome.h"
#include "ir/module.h"

// Whether `target` offers what `global` of `source` does; bodies of functions are not looked at.
// The verdict is proved, refuted or unknown, and the strings are static.
Outcome exports_check(const Global *global, const Module *source, const Module *target);

#endif
