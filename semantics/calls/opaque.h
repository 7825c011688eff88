// Inline assembly, and intrinsics that have no meaning here. Each is a call to an unknown function
// of which the optimiser may know more than its attributes say.
#ifndef ASSAY_SEMANTICS_CALLS_OPAQUE_H
#define ASSAY_SEMANTICS_CALLS_OPAQUE_H

#include "ir/module.h"

bool call_is_assembly(const Instruction *call);

// Whether the assembly has the keyword, such as "sideeffect".
bool assembly_has(const Instruction *call, const char *keyword);

// Whether the intrinsic acts on the run or the frame in a way that no call can.
bool intrinsic_is_no_call(const char *name);

// What tells the operation from all others: its text, or its name and its metadata operands. Null
// if those cannot be compared.
const char *opaque_name(Arena *arena, const Instruction *call);

#endif
