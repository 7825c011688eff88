// The states of a module during one real run of the optimiser, and the search for the first faulty
// step between them. Step i leads from state i - 1 to state i.
#ifndef ASSAY_CHECKER_BLAME_TIMELINE_H
#define ASSAY_CHECKER_BLAME_TIMELINE_H

#include "checker/trial.h"

typedef struct Timeline Timeline;

// The flags that stop the run at state `index`, for the caller to free.
typedef char **(*StopFlags)(unsigned index, const void *data);

// States that have not been set are made on demand, by a run with the flags that `stop` gives.
Timeline *timeline_new(const Trial *trial, const Input *input, StopFlags stop, const void *data);
// State i is what the first i passes of `pipeline` make. Commands name `input`, and runs take
// `runnable`. It borrows all three.
Timeline *timeline_of_prefixes(const Trial *trial, const Input *input, const Input *runnable,
                               const char *pipeline);
void timeline_free(Timeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Timeline, timeline_free)

// Takes the product.
void timeline_set(Timeline *timeline, unsigned index, Product state);
const Product *timeline_state(Timeline *timeline, unsigned index);

// The command that prints a state, for the caller to free; null if none does.
char *timeline_command(Timeline *timeline, unsigned index);

// The first faulty step from state `start` to state `end`, with its record for the caller to own.
// Null if none is found by the `deadline` of `clock_now`.
json_t *timeline_search(Timeline *timeline, unsigned start, unsigned end, double deadline,
                        unsigned *step);

#endif
