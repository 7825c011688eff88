// What atomicrmw and cmpxchg compute.
#ifndef ASSAY_SEMANTICS_VALUES_UPDATES_H
#define ASSAY_SEMANTICS_VALUES_UPDATES_H

#include "semantics/values/operation.h"

typedef struct {
    Lanes stored; // the old value, if it does not succeed
    Term succeeds;
    Lanes result;
} Update;

Update update_of(const Operation *operation, Lanes old);

#endif
