// When a loop has to end (LangRef, `mustprogress`, `willreturn` and `llvm.loop.mustprogress`).
#ifndef ASSAY_SEMANTICS_CONTROL_PROGRESS_H
#define ASSAY_SEMANTICS_CONTROL_PROGRESS_H

#include "semantics/control/schedule.h"

// Whether the instruction's !llvm.loop lists the property.
bool latch_has_property(const Instruction *latch, const char *name);

// Whether it is undefined for the loop to run for ever without an event. LLVM heeds a loop's
// metadata only if all its latches agree; `on_any_latch` takes the stricter reading.
bool loop_must_progress(const Schedule *schedule, const Function *function, const Loop *loop,
                        bool on_any_latch);

#endif
