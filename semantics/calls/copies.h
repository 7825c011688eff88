// Library calls that are a memcpy, memmove or memset, since their string or their sizes are known.
#ifndef ASSAY_SEMANTICS_CALLS_COPIES_H
#define ASSAY_SEMANTICS_CALLS_COPIES_H

#include "semantics/values/operation.h"

// False if the call is not of that kind.
bool copies_call(const Operation *operation, const char *name, Lanes *result);

#endif
