// The difference between two texts, line by line.
#ifndef ASSAY_CHECKER_REPORT_DIFF_H
#define ASSAY_CHECKER_REPORT_DIFF_H

#include <glib.h>

typedef enum {
    DIFF_KEPT = ' ',
    DIFF_REMOVED = '-',
    DIFF_ADDED = '+'
} DiffKind;

typedef struct {
    DiffKind kind;
    const char *text;
} DiffLine;

// An array of `DiffLine` that points into both lists. In each run of changes the removed lines come
// first. It is the shortest unless the changes span thousands of lines.
GArray *diff_lines(char **before, char **after);

#endif
