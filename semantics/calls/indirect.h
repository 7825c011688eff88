// What is known of the function that a pointer leads to.
#ifndef ASSAY_SEMANTICS_CALLS_INDIRECT_H
#define ASSAY_SEMANTICS_CALLS_INDIRECT_H

#include "semantics/values/operation.h"

// Undefined behaviour unless the call's !callees, if it has any, list the pointer.
void indirect_check_listed(const Operation *operation, Lane pointer);

// The argument, where the pointer is a function that the source declares to return it; else
// `result`.
Lanes indirect_result(const Operation *operation, Lane pointer, Lanes result);

// Whether indirect_result knows that of the function which the call names.
bool indirect_knows_returned(const World *world, const Instruction *call, uint32_t argument);

#endif
