// Checks single steps. Under --budget each gets a short try, and those that run out of time get
// longer ones at the end, for as long as the budget lasts.
#ifndef ASSAY_CHECKER_CLI_TRIES_H
#define ASSAY_CHECKER_CLI_TRIES_H

#include "checker/cli/command.h"

// It takes its own references. `release` is as in a `Trail`.
void tries_add(Session *session, json_t *origin, GBytes *before, GBytes *after, unsigned release,
               Place place);

// Gives the further tries, once all inputs have been added.
void tries_finish(Session *session);

#endif
