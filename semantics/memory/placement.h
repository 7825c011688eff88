// Where private blocks lie, and what a program learns by looking at addresses.
//
// The target's blocks lie anywhere that is legal. A block of the source that is paired with one of
// them takes its number and its address. Any other lies anywhere legal too: for a proof at every
// such address, and in a replay at the one that suits the source best.
#ifndef ASSAY_SEMANTICS_MEMORY_PLACEMENT_H
#define ASSAY_SEMANTICS_MEMORY_PLACEMENT_H

#include "semantics/encoder.h"

// Gives a new block its number, and its partner if it has one.
void placement_assign(Encoder *encoder, Local *local);

// Whether a block of the source can lie where one of the target does, as far as constants show.
bool placement_allows(Terms *terms, const Local *source, const Local *target);

Term placement_base(Encoder *encoder, const Local *local);

// Whether a block there stays clear of the end of the address space.
Term placement_fits(Encoder *encoder, Term base, Term size);

// The address of a pointer, as a number that the program gets to see. From then on its block is
// known to be apart from the other live blocks that were seen.
Term pointer_observe(Encoder *encoder, Lane pointer);

Term pointers_have_same_address(Encoder *encoder, Lane a, Lane b);

#endif
