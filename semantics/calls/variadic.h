// Variable argument lists. The bytes of a new list are inputs, so code that clang has expanded
// reads them as any others. For va_arg, the argument and the list's next state are functions of its
// state.
#ifndef ASSAY_SEMANTICS_CALLS_VARIADIC_H
#define ASSAY_SEMANTICS_CALLS_VARIADIC_H

#include "semantics/values/operation.h"

Lanes variadic_start(const Operation *operation);
Lanes variadic_copy(const Operation *operation);
Lanes variadic_end(const Operation *operation);
Lanes variadic_next(const Operation *operation);

#endif
