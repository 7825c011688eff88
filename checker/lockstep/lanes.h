// One lane of a vector as a node of its own, so that vector code can be held against scalar code.
#ifndef ASSAY_CHECKER_LOCKSTEP_LANES_H
#define ASSAY_CHECKER_LOCKSTEP_LANES_H

#include "checker/lockstep/graph.h"

// The bytes of each lane in memory; 0 unless it is a short vector of whole bytes.
uint64_t lane_size_of(const DataLayout *layout, const Type *type);

const Node *lane_of(Graph *graph, const Node *vector, const Type *type, uint32_t lane);

#endif
