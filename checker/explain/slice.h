// The backward slice of a concrete run: what some moments depend on, through operands, phis, the
// conditions of branches, and the writes that fed a read.
#ifndef ASSAY_CHECKER_EXPLAIN_SLICE_H
#define ASSAY_CHECKER_EXPLAIN_SLICE_H

#include "checker/explain/run.h"

typedef LIST(const Moment *) Moments;

typedef struct {
    ConcreteRun *run;
    bool follows_branches;
    bool *has_moment, *has_argument; // by index
    Moments members;                 // the nearest to the roots first
    uint32_t expanded;               // those before it have their dependences in the slice
    bool **avoids; // by block, when needed: which blocks can end the run without it
    int64_t steps_left;
    const char *incomplete; // why it stops short, or null
} Slice;

Slice slice_new(ConcreteRun *run, bool follows_branches);

// Adds a root, which may be null.
void slice_add(Slice *slice, const Moment *moment);

// Adds the last writer before `end` of each of the bytes.
void slice_add_writers(Slice *slice, uint32_t end, Extent extent);

// Adds all that the members depend on, as far as a fixed budget reaches.
void slice_close(Slice *slice);

#endif
