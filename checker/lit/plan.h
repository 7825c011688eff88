// What to do about each RUN line of a test.
#ifndef ASSAY_CHECKER_LIT_PLAN_H
#define ASSAY_CHECKER_LIT_PLAN_H

#include "checker/lit/catalogue.h"
#include "checker/lit/features.h"
#include "checker/optimiser/recipe.h"

// What all the tests of a tree share.
typedef struct {
    const Optimiser *optimiser;
    char **substitutions; // NAME=VALUE; may be null
    Catalogue catalogue;
    Features features;
} Suite;

typedef enum {
    PLANNED_CHECK,
    PLANNED_SKIP,
    PLANNED_UNSUPPORTED, // a call of the optimiser that cannot be repeated
    PLANNED_ERROR
} PlannedKind;

typedef struct {
    PlannedKind kind;
    unsigned ordinal, line; // of the RUN line, from 1; 0 for the whole test
    char *passes;           // null if they are not known
    char *flags;            // as a shell would need them, with %S for the test's folder; or null
    Recipe *recipe;         // to check
    bool splits;            // the file that it starts from into parts
    char *reason;           // otherwise
} Planned;

// An array of `Planned`, in the order of the lines. A line has one for each call of the optimiser.
GArray *plan_test(Suite *suite, const Input *test);

#endif
