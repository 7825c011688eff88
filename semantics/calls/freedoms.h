// What an unknown callee may do, and whether it does.
#ifndef ASSAY_SEMANTICS_CALLS_FREEDOMS_H
#define ASSAY_SEMANTICS_CALLS_FREEDOMS_H

#include "semantics/calls/site.h"

// A set of things that the callee may do, of which some are inputs.
typedef struct {
    unsigned allowed, are_inputs;
    Term inputs;
} Freedoms;

Freedoms freedoms_of(CallSite *call, unsigned allowed, unsigned are_inputs, uint32_t width,
                     const char *what);

// True for one that is allowed and no input.
Term freedoms_use(Terms *terms, Freedoms freedoms, unsigned one);

// Of those that are inputs, allowed or not.
Term freedoms_use_any(Terms *terms, Freedoms freedoms, unsigned mask);

#endif
