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

// Starts at the head of `region` in the encoder's state.
RegionExits region_run(Encoder *encoder, const Loop *region);

// Makes the encoder's state the merge of the edges, and gives their `value_count` merged values. Of
// the carried values it keeps those that `block` can use. Null if none of the edges can be taken.
Lanes *region_join(Encoder *encoder, EdgeList edges, uint32_t value_count, const Block *block);

#endif
