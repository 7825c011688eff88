// The features that REQUIRES, UNSUPPORTED, XFAIL and %if ask about.
#ifndef ASSAY_CHECKER_LIT_FEATURES_H
#define ASSAY_CHECKER_LIT_FEATURES_H

#include "checker/optimiser/optimiser.h"

// Begins as zero but for its first two fields. The optimiser is asked when they are first needed.
typedef struct {
    const Optimiser *optimiser;
    char **given; // may be null
    GHashTable *all;
} Features;

typedef enum {
    CONDITION_FALSE,
    CONDITION_TRUE,
    CONDITION_MALFORMED
} Condition;

// Evaluates one of lit's expressions: names, which may hold {{patterns}}, with !, &&, || and
// parentheses.
Condition features_evaluate(Features *features, const char *expression);

void features_clear(Features *features);

#endif
