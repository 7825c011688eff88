// Finds what has no semantics before anything runs, so that none of it can be skipped over.
#ifndef ASSAY_SEMANTICS_SCREENING_H
#define ASSAY_SEMANTICS_SCREENING_H

#include "semantics/encoder.h"

// Looks at the signature, and at every instruction's attributes, flags and metadata.
void screen_function(Encoder *encoder);

// The same for the instructions of a function that runs in the place of a call.
void screen_body(Encoder *encoder, const Function *function);

// Whether values of the type have semantics.
bool screen_type(const World *world, const Type *type);

#endif
