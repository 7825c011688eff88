// Runs a region of the control-flow graph on all its paths at once.
#ifndef ASSAY_SEMANTICS_CONTROL_REGION_H
#define ASSAY_SEMANTICS_CONTROL_REGION_H

#include "semantics/encoder.h"

// A guarded state on its way to a block, or out of the function.
typedef struct {
    State state;
    Lanes *values; // one for each phi of the block, or the result
} Edge;

typedef LIST(Edge) EdgeList;

typedef struct {
    EdgeList returns;
    EdgeList cut_off; // the edges to a loop's head that the bound did not allow
} RegionExits;

typedef struct {
    Encoder *encoder;
    EdgeList *arriving; // by block
    RegionExits exits;
    uint32_t *steered_exits; // by the index of a loop's head: how often it might have been left

    bool takes_every_way; // of each branch, whatever its condition: for guessing only
} Run;

// Takes the place of unrolling. It uses up the edges that arrive in the loop.
struct LoopFollower {
    void (*follow)(void *context, Run *run, const Loop *loop);
    void *context;
};

// Narrows a run down to some of its paths.
struct Steering {
    // What stands for `condition`, under which the current terminator leads from `guard` to `to`.
    Term (*steer)(void *context, Encoder *encoder, const Guard *guard, Term condition,
                  const Block *to);
    void *context;
};

// A landingpad counts as one, since its value comes with the edge.
uint32_t region_count_phis(const Block *block);

Run region_new_run(Encoder *encoder);

// Runs some of the loop's blocks and inner loops, by their positions among its members.
void region_run_members(Run *run, const Loop *loop, uint32_t first, uint32_t end);

// Starts at the head of `region` in the encoder's state.
RegionExits region_run(Encoder *encoder, const Loop *region);

// Makes the encoder's state the merge of the edges, and gives their `value_count` merged values. Of
// the carried values it keeps those that `block` can use. Null if none of the edges can be taken.
Lanes *region_join(Encoder *encoder, EdgeList edges, uint32_t value_count, const Block *block);

#endif
