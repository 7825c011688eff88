// Notices that a loop is back in a state that it was in before, and so may never end.
#ifndef ASSAY_SEMANTICS_CONTROL_SPIN_H
#define ASSAY_SEMANTICS_CONTROL_SPIN_H

#include "semantics/control/region.h"

typedef struct {
    Encoder *encoder;
    const Loop *loop;
    const bool *steers; // by slot: the value can decide a branch or undefined behaviour
    bool reads_memory;
    Edge earlier;
    uint32_t visits, choices;
} SpinWatch;

SpinWatch spin_watch(Encoder *encoder, const Loop *loop);

// Notes the edges to the loop's head, and merges them. True if every run that takes them has been
// there before.
bool spin_note_visit(SpinWatch *watch, EdgeList *edges);

#endif
