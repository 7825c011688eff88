// The functions of <stdio.h> that passes turn into each other. Where its result is unused, each
// call that plainly writes some text or one string is that one event, whichever function it is.
#ifndef ASSAY_SEMANTICS_CALLS_OUTPUT_H
#define ASSAY_SEMANTICS_CALLS_OUTPUT_H

#include "semantics/values/operation.h"

typedef enum {
    OUTPUT_PRINTF,
    OUTPUT_PUTS,
    OUTPUT_PUTCHAR,
    OUTPUT_FPRINTF,
    OUTPUT_FPUTS,
    OUTPUT_FPUTC,
    OUTPUT_FWRITE,
} OutputFunction;

// False if the call is not of that kind.
bool output_call(const Operation *operation, OutputFunction function);

#endif
