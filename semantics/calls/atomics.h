// Atomic operations, as one thread sees them. Each that is stronger than `unordered` is an event,
// unless no other thread can know its address. The other threads are the callee: at a release they
// may read all that has escaped, and at an acquire they may have written it.
#ifndef ASSAY_SEMANTICS_CALLS_ATOMICS_H
#define ASSAY_SEMANTICS_CALLS_ATOMICS_H

#include "semantics/calls/site.h"
#include "semantics/values/operation.h"

extern const char ATOMIC_EVENT[];

// Gives the value of the load, which has been checked.
Lanes atomic_load(const Operation *operation, Span span);

// The event of a store that is about to be made.
void atomic_store(const Operation *operation, Span span);

// atomicrmw and cmpxchg.
Lanes atomic_update(const Operation *operation);
Lanes atomic_fence(const Operation *operation);

// Whether `first` orders all that `second` does, among the same threads or more.
bool atomic_covers(const Atomic *first, const Atomic *second);

// Whether the order of their scopes is known.
bool atomic_scopes_are_comparable(const Atomic *first, const Atomic *second);

// In a replay: whether the function writes the byte after the release. Another thread that looked
// at it would race with that write, so its value at the release does not matter.
Term atomic_hides_byte(const CallSite *release, Lane byte);

#endif
