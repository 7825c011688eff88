// llvm.stacksave and llvm.stackrestore, which bound the life of variable-length arrays.
#ifndef ASSAY_SEMANTICS_MEMORY_STACK_H
#define ASSAY_SEMANTICS_MEMORY_STACK_H

#include "semantics/memory/access.h"

// The state is opaque: a pointer to an empty block, which marks a place among the locals.
Lanes stack_save(const Operation *operation);

// Ends the life of every stack block that was made after the mark.
Lanes stack_restore(const Operation *operation);

#endif
