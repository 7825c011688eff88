// Finds the first faulty pass of a real run, in one of three ways.
#ifndef ASSAY_CHECKER_BLAME_CULPRIT_H
#define ASSAY_CHECKER_BLAME_CULPRIT_H

#include "checker/trial.h"

// One failure to look into.
typedef struct {
    Trial trial; // without `functions`
    const Input *input;
    GBytes *source;
    const char *function; // null when the whole file failed
    double deadline;      // of `clock_now`
    Input runnable;       // the same as `input` to the optimiser, and no dearer to feed it
} Inquest;

// It owns its fields, and is zero when nothing was found.
typedef struct {
    json_t *fault;          // the record of this step alone
    char *name;             // the pass, as the optimiser announces it
    char *function;         // the one that it failed on, or null
    unsigned step, steps;   // as -opt-bisect-limit or the pipeline counts; 0 if found in dumps
    GBytes *before, *after; // modules; no `after` when the pass leaves none
    char *before_command, *command;
} Culprit;

// Stops opt at one pass after another. It scales, but cannot see passes that opt never skips.
Culprit culprit_by_bisection(const Inquest *inquest);

// Reads the module after each change. It sees every pass, but only small inputs fit its limits.
Culprit culprit_by_dumps(const Inquest *inquest);

// Runs ever longer starts of the pipeline, for optimisers that cannot be stopped otherwise.
Culprit culprit_by_prefixes(const Inquest *inquest);

void culprit_clear(Culprit *culprit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Culprit, culprit_clear)

// The inquest's trial for `function` alone, or for none if that is null. It points into `names`.
Trial inquest_trial(const Inquest *inquest, const char *function, char *names[2]);

// The flags that stop a run after pass `step`, for the caller to free.
char **bisection_flags(unsigned step, const void *unused);

#endif
