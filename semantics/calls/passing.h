// What an unknown callee gets through its arguments.
#ifndef ASSAY_SEMANTICS_CALLS_PASSING_H
#define ASSAY_SEMANTICS_CALLS_PASSING_H

#include "semantics/calls/site.h"

// Fills in the call's pointers, and lets out what the callee may keep.
void call_pass_arguments(CallSite *call, Permissions permissions);

#endif
