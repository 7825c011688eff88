// The instructions that stop poison.
#ifndef ASSAY_SEMANTICS_VALUES_SELECTION_H
#define ASSAY_SEMANTICS_VALUES_SELECTION_H

#include "semantics/values/operation.h"

Lanes selection_select(const Operation *operation);
Lanes selection_freeze(const Operation *operation);

// The value with each of its readings made once and for all. Poison stays.
Lanes selection_fix_readings(Encoder *encoder, Lanes value);

#endif
