// The modules of a file that holds several, as for `mlir-opt --split-input-file`.
#ifndef ASSAY_CHECKER_OPTIMISER_PARTS_H
#define ASSAY_CHECKER_OPTIMISER_PARTS_H

#include "checker/optimiser/driver.h"

typedef struct {
    // Its first symbol, so that it outlasts edits to the others; "@f#2" for the second of that
    // name.
    char *name;
    unsigned line;
    GBytes *text; // after as many empty lines as keep its numbers
    char *feed;   // the shell's line that prints it; null for standard input
    bool expects_error;
} Part;

// An array of `Part`, without those that hold only comments. Null if the file is in one piece.
GArray *parts_of(const Driver *driver, const Input *input);

#endif
