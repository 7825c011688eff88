// The heap. An allocation is no event: it may be added, moved or removed.
#ifndef ASSAY_SEMANTICS_CALLS_ALLOCATION_H
#define ASSAY_SEMANTICS_CALLS_ALLOCATION_H

#include "semantics/values/operation.h"

// The variant of allocation_new.
enum {
    ALLOCATES_ZEROED = 1,  // with a count and a size, as calloc
    ALLOCATES_ALIGNED = 2, // with an alignment before the size
    ALLOCATES_OR_THROWS = 4,
    ALLOCATES_SURELY = 8,
};

// For front ends: as aligned_alloc and free, but the allocation never fails.
#define SURE_ALLOCATION "(allocate)"
#define SURE_DEALLOCATION "(deallocate)"

Lanes allocation_new(const Operation *operation);
Lanes allocation_resize(const Operation *operation);
Lanes allocation_free(const Operation *operation);

// False unless `allockind` and its companions say exactly what the call does.
bool allocation_by_attributes(const Operation *operation, const Attributes *attributes,
                              Lanes *result);

// The number of bytes that `allocsize` names. One that overflows becomes one that no block has.
Term allocation_size_of(const Operation *operation, const Attribute *allocsize);

#endif
