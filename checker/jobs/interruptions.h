// Holds off the signals that ask a program to end, while it writes something that must be whole.
#ifndef ASSAY_CHECKER_JOBS_INTERRUPTIONS_H
#define ASSAY_CHECKER_JOBS_INTERRUPTIONS_H

#include <signal.h>

// Gives what `interruptions_allow` needs.
static inline sigset_t interruptions_defer(void) {
    sigset_t set, before;
    sigemptyset(&set);
    sigaddset(&set, SIGINT);
    sigaddset(&set, SIGTERM);
    sigaddset(&set, SIGHUP);
    sigprocmask(SIG_BLOCK, &set, &before);
    return before;
}

static inline void interruptions_allow(const sigset_t *before) {
    sigprocmask(SIG_SETMASK, before, NULL);
}

#endif
