// Lists of widths, as in "1-8,16".
#ifndef ASSAY_CHECKER_PROVE_WIDTHS_H
#define ASSAY_CHECKER_PROVE_WIDTHS_H

#include <glib.h>

enum {
    WIDEST = 1024
};

// An array of `unsigned`, rising and without repeats. Null if the list is malformed.
GArray *widths_parse(const char *list);

#endif
