// Takes single operations out of MLIR. mlir-reduce only cuts off ranges whose results have no uses.
#ifndef ASSAY_CHECKER_REDUCE_OPERATIONS_H
#define ASSAY_CHECKER_REDUCE_OPERATIONS_H

#include "checker/reduce/reduction.h"

// Drops each operation that the failure can do without. The uses of its result take one of its
// operands, or an argument of the same type.
void operations_drop(Reduction *reduction);

#endif
