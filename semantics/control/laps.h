// Runs a loop lap by lap, for a caller that decides how far to follow it.
#ifndef ASSAY_SEMANTICS_CONTROL_LAPS_H
#define ASSAY_SEMANTICS_CONTROL_LAPS_H

#include "semantics/control/region.h"

// A block that every lap of a loop passes. A visit of it is an Edge with one entry for each of
// `values`, which is all that later code can use of the laps before. Its guard is null if it never
// happens.
typedef struct {
    const Loop *loop;
    const Block *block;
    LIST(const Value *) values; // its phis, then what the lap has defined so far
} Gate;

bool gate_can_be(const Schedule *schedule, const Loop *loop, const Block *block);
const Gate *gate_new(Encoder *encoder, const Loop *loop, const Block *block);

static inline bool visit_happens(Edge visit) {
    return visit.state.guard;
}

// Whether the run gets there, with every call so far returned.
Term visit_reached(Terms *terms, Edge visit);

Edge visit_narrowed(Terms *terms, Edge visit, Term condition);

// The two exclude each other.
Edge visits_merge(Encoder *encoder, const Gate *gate, Edge first, Edge second);

// From the edges into the loop to the first visit, and from one visit to the next. The paths that
// leave the loop meanwhile go on in `run`.
Edge laps_enter(Run *run, const Gate *gate);
Edge laps_run(Run *run, const Gate *gate, Edge visit);

// A lap whose exits lead nowhere.
Edge laps_run_alone(Encoder *encoder, const Gate *gate, Edge visit);

#endif
