// What is wrong with an input, and where.
#ifndef ASSAY_IR_DIAGNOSTIC_H
#define ASSAY_IR_DIAGNOSTIC_H

#include "ir/module.h"

// Zero is "nothing wrong". It owns its strings.
typedef struct {
    Position position;
    char *message;
    char *rendered; // "file:line:column: error: message", the line, and a caret under the column
} Diagnostic;

void diagnostic_clear(Diagnostic *diagnostic);

#endif
