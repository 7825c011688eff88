// The functions of the C and C++ libraries that LLVM knows by name.
#ifndef ASSAY_SEMANTICS_CALLS_LIBRARY_H
#define ASSAY_SEMANTICS_CALLS_LIBRARY_H

#include "semantics/values/operation.h"

// Runs the call, if the function has semantics here.
bool library_call(const Operation *operation, const Function *function, Lanes *result);

// The family of a function that allocates or frees; null if it has none.
const char *library_allocator_of(const Function *function);

// Whether the name is like those of a group of functions that passes know.
bool library_has_known_prefix(const char *name);

// Whether passes may rewrite the call by what they know of a function of its name.
bool library_is_known(const Encoder *encoder, const Instruction *call);

// Whether the optimiser knows attributes of the function that the source does not spell out.
bool library_may_annotate(const World *world, const char *name);

// Whether it calls a library function that only reads through its first argument.
bool library_only_reads_first(const Encoder *encoder, const Instruction *call);

#endif
