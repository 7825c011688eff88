// Volatile accesses. Each is an event. It acts on memory as any other access does, but need not be
// to memory at all, and a read may give something else than the memory holds.
#ifndef ASSAY_SEMANTICS_CALLS_VOLATILE_H
#define ASSAY_SEMANTICS_CALLS_VOLATILE_H

#include "semantics/calls/site.h"
#include "semantics/values/operation.h"

extern const char VOLATILE_EVENT[];

// How many bytes such an event accesses.
Term volatile_length(const CallSite *event);

// As access_check. `*is_memory` says whether there are bytes to access.
Span volatile_check(Encoder *encoder, Lane pointer, Term length, uint64_t align, MemoryAccess kind,
                    Term *is_memory);

// Gives what is read where the memory holds `held`.
Lanes volatile_load(const Operation *operation, Span span, Term is_memory, const Type *type,
                    Lanes held);

void volatile_store(const Operation *operation, Span span, const Type *type, Lanes value);

// The event of a memcpy or memmove, and then, once the bytes are copied, those that differ.
const CallSite *volatile_copy(const Operation *operation, Span to, Span from);
void volatile_copy_arrives(const CallSite *call, Span to, Term reads_memory, Term writes_memory);

// The value of a read that is the event `call`: its result if an input says so, and else `held`.
Lanes event_read(CallSite *call, Term is_memory, Lanes held);

// Whether the bytes then hold that value is left open, and passes take it both ways. So no
// counterexample may rest on a plain load of them.
void event_read_may_stay(const CallSite *call, Span span, Term is_memory);

#endif
