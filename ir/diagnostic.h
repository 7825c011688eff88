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

// Replaces what it held. The line shown comes from the module's text.
void diagnostic_set(Diagnostic *diagnostic, const Module *module, Position position,
                    const char *message);

void diagnostic_clear(Diagnostic *diagnostic);

#endif
