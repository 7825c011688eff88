// Promises that only the target makes, that later passes would rely on, and that no run here could
// be seen to break.
#ifndef ASSAY_SEMANTICS_NEW_PROMISES_H
#define ASSAY_SEMANTICS_NEW_PROMISES_H

#include "semantics/encoder.h"

// Rules out a proof if there is one. The parameters have been defined.
void new_promises_screen(Encoder *encoder);

#endif
