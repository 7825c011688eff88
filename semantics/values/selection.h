// The instructions that stop poison.
#ifndef ASSAY_SEMANTICS_VALUES_SELECTION_H
#define ASSAY_SEMANTICS_VALUES_SELECTION_H

#include "semantics/values/operation.h"

Lanes selection_select(const Operation *operation);
Lanes selection_freeze(const Operation *operation);

#endif
