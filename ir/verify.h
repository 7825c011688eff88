// Well-formedness: types, terminators, dominance, phis against predecessors.
#ifndef ASSAY_IR_VERIFY_H
#define ASSAY_IR_VERIFY_H

#include "ir/diagnostic.h"

// False, with the first fault, when the function is malformed. Only a verified function may be
// given a meaning.
bool verify_function(const Function *function, Diagnostic *fault);

// The same for what lies outside the bodies of functions.
bool verify_globals(const Module *module, Diagnostic *fault);

#endif
