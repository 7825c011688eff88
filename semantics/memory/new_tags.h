// A `!tbaa` tag also binds the accesses of the caller and the callees, which are not seen. So the
// target may put one only on bytes that the source accesses under a tag that promises as much.
#ifndef ASSAY_SEMANTICS_MEMORY_NEW_TAGS_H
#define ASSAY_SEMANTICS_MEMORY_NEW_TAGS_H

#include "semantics/encoder.h"

// Whether the target does otherwise, at a probe of its own.
Term new_tags_promise_more(Encoder *source, Encoder *target);

// Whether the metadata of the target's call rules out more than that of the source's.
Term new_tags_on_call(const CallSite *source, const CallSite *target);

#endif
