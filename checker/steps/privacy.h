// What a module keeps from other modules.
#ifndef ASSAY_CHECKER_STEPS_PRIVACY_H
#define ASSAY_CHECKER_STEPS_PRIVACY_H

#include "ir/module.h"

// The writable variables with local linkage that the function names.
GPtrArray *privacy_variables_of(const Function *function);

// Whether the module plainly lets the address out: it stores it, returns it, or has it in an
// initialiser. False proves nothing.
bool privacy_is_given_away(const Module *module, const Global *variable);

// Whether it calls a function, other than an intrinsic, that never calls back into the module.
bool privacy_calls_leaf(const Function *function);

#endif
