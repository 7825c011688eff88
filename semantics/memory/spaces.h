// Address spaces, and pointers that are made from integers.
//
// A pointer of any space is a block and an offset as wide as those of space 0, so a cast changes
// neither. Its address in another space is its own, moved by an input and cut to that space's
// width.
#ifndef ASSAY_SEMANTICS_MEMORY_SPACES_H
#define ASSAY_SEMANTICS_MEMORY_SPACES_H

#include "semantics/memory/blocks.h"
#include "semantics/values/operation.h"

bool space_has_semantics(const World *world, uint32_t space);

// Each takes the pointer's type.
Term space_address(Encoder *encoder, const Type *type, Lane pointer);
Term space_is_null(Encoder *encoder, const Type *type, Lane pointer);

// For a comparison or `nonnull`. The reference leaves out the bits above the index, and assay does
// not.
void space_compare_upper_bits(Encoder *encoder, const Type *type, Lane pointer);
Lane space_null(Encoder *encoder, const Type *type);

// The offset as it is once it has wrapped round the space.
Term space_wrap(Encoder *encoder, const Type *type, Term offset);

// As pointer_from_environment.
Lane space_admit(Encoder *encoder, const Type *type, Lane pointer);

// For a space other than 0: the bytes of a pointer, and the pointer that bytes hold.
Lane space_pointer_bytes(Encoder *encoder, const Type *type, Lane pointer);
Lane space_pointer_of_bytes(Encoder *encoder, const Type *type, Lane bytes);

// The address of a pointer as a number that the program sees; see pointer_observe.
Term space_observe(Encoder *encoder, const Type *type, Lane pointer);
Term space_same_address(Encoder *encoder, const Type *type, Lane a, Lane b);

// addrspacecast and inttoptr.
Lane space_cast(const Operation *operation, const Lane *in);
Lane space_pointer_of_integer(const Operation *operation, const Lane *in);

#endif
