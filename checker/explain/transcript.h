// A concrete run in the form that goes into a record.
#ifndef ASSAY_CHECKER_EXPLAIN_TRANSCRIPT_H
#define ASSAY_CHECKER_EXPLAIN_TRANSCRIPT_H

#include "checker/explain/slice.h"
#include "checker/outcome.h"

// `slice` may be null. `focus` is the moment whose iteration matters, or null; it is marked as the
// fault if `is_at_fault`.
const Transcript *transcript_of(ConcreteRun *run, const Slice *slice, const Moment *focus,
                                bool is_at_fault);

#endif
