// Makes two modules of a file that holds both sides of its pairs.
#ifndef ASSAY_CHECKER_REDUCE_SIDES_H
#define ASSAY_CHECKER_REDUCE_SIDES_H

#include <glib.h>
#include <stdbool.h>

// Each target takes its source's name. False on a syntax error.
bool sides_split(GBytes *file, GBytes **source, GBytes **target);

#endif
