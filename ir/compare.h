// Syntactic comparison of the parts of two modules.
#ifndef ASSAY_IR_COMPARE_H
#define ASSAY_IR_COMPARE_H

#include "ir/module.h"

// Whether two functions are the same but for local names, metadata numbers and debug information,
// along with all that they refer to: initialisers, declarations, attributes, metadata and layout.
// Of a function that they call, the header counts and the body does not.
bool compare_functions_unchanged(const Function *a, const Function *b);

// Whether two constants are the same. Globals in them are compared by name.
bool compare_constants_equal(const Value *a, const Value *b);

// Whether two nodes have the same structure; they may be cyclic.
bool compare_metadata_equal(const Metadata *a, const Metadata *b);

#endif
