// Encoding something that is no part of the behaviour, and taking it back.
#ifndef ASSAY_SEMANTICS_CONTROL_ASIDE_H
#define ASSAY_SEMANTICS_CONTROL_ASIDE_H

#include "semantics/encoder.h"

typedef struct {
    Encoder encoder;
    Behaviour behaviour;
    uint32_t facts;
    Term probe_facts, preferred;
    TermMap topics;
} Aside;

// Until it ends, the source follows no choice of the target.
Aside aside_begin(Encoder *encoder);

// Forgets all but which pointers have been shown or lent, and any failure to encode.
void aside_forget(Encoder *encoder, Aside *aside);

// For what the source would really do next. Its hazards stay, and so do its pure calls and its
// accesses as licences for the target's. Its choices are no longer listed.
void aside_keep_excuses(Encoder *encoder, Aside *aside);

#endif
