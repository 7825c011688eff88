// Reads a file of JSON Lines that assay wrote: results, or a baseline. See docs/gate.md.
#ifndef ASSAY_CHECKER_REPORT_LINES_H
#define ASSAY_CHECKER_REPORT_LINES_H

#include "checker/input.h"

#include <jansson.h>

// Begins as zero but for `input`.
typedef struct {
    const Input *input;
    size_t start, end; // of the last line
    unsigned number;
} Lines;

// The next line, which is a record or has an `event`. Null at the end, or with `error` set for the
// caller to free; reading may then go on.
json_t *lines_next(Lines *lines, char **error);

#endif
