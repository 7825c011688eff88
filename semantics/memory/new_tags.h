// A `!tbaa` tag also binds the accesses of the caller and the callees, which are not seen. So the
// target may put one only on bytes that the source accesses under a tag that promises as much.
#ifndef ASSAY_SEMANTICS_MEMORY_NEW_TAGS_H
#define ASSAY_SEMANTICS_MEMORY_NEW_TAGS_H

#include "semantics/encoder.h"

// Whether the target does otherwise, at a probe of its own.
Term new_tags_promise_more(Encoder *source, Encoder *target);

#endif
