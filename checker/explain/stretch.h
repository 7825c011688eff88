// Functions with scalable vectors, as they are for one value of vscale.
#ifndef ASSAY_CHECKER_EXPLAIN_STRETCH_H
#define ASSAY_CHECKER_EXPLAIN_STRETCH_H

#include "ir/module.h"

typedef struct {
    unsigned least, greatest; // the greatest is 0 if there is none
} VscaleRange;

VscaleRange stretch_range(const Function *function);

// Whether the function has a scalable type, or asks for vscale.
bool stretch_is_needed(const Function *function);

// A copy in which every scalable vector is a fixed one. The type of a call's callee stays as it is.
const Function *stretch_function(Arena *arena, const Function *function, unsigned vscale);

#endif
