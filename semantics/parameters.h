// The arguments that the caller passes, and the parameters that they become.
#ifndef ASSAY_SEMANTICS_PARAMETERS_H
#define ASSAY_SEMANTICS_PARAMETERS_H

#include "semantics/encoder.h"

// Gives the parameters their values. The first side to do so makes the world's arguments.
void parameters_define(Encoder *encoder);

#endif
