// An extension of arithmetic that does not overflow is that arithmetic on extensions. Passes that
// widen counters rest on this, and for products the solver finds it hard.
#ifndef ASSAY_CHECKER_LOCKSTEP_WIDENING_H
#define ASSAY_CHECKER_LOCKSTEP_WIDENING_H

#include "checker/lockstep/graph.h"

// A node that refines this one, with its extensions moved inwards.
const Node *widened(Graph *graph, const Node *node);

#endif
