// The terminators that go to a block by its address: indirectbr and callbr.
#ifndef ASSAY_SEMANTICS_CALLS_JUMPS_H
#define ASSAY_SEMANTICS_CALLS_JUMPS_H

#include "semantics/encoder.h"

// Executes the terminator, and gives a condition for each of its blocks. The first that holds is
// taken. Null if the encoder has failed.
const Term *jump_conditions(Encoder *encoder, const Instruction *terminator);

// The pointer that a blockaddress constant is.
Lane jump_block_address(Encoder *encoder, const Value *constant);

#endif
