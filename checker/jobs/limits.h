// What a process may spend, and how it ended.
#ifndef ASSAY_CHECKER_JOBS_LIMITS_H
#define ASSAY_CHECKER_JOBS_LIMITS_H

#include <stdbool.h>
#include <time.h>

// Zero is no limit.
typedef struct {
    double seconds;        // of the wall clock
    unsigned megabytes;    // resident, since sanitizers reserve terabytes of address space
    bool counts_processor; // its seconds, in place of the wall clock's; for a worker that never
                           // waits
} Limits;

typedef enum {
    ENDING_EXIT,   // `code` is the status
    ENDING_SIGNAL, // `code` is the signal
    ENDING_OUT_OF_TIME,
    ENDING_OUT_OF_MEMORY,
    ENDING_NOT_STARTED, // `code` is the errno
} EndingKind;

typedef struct {
    EndingKind kind;
    int code;
    Limits limits;
} Ending;

Ending ending_from_wait_status(int status, Limits limits);

static inline bool ending_is_exit(Ending ending, int status) {
    return ending.kind == ENDING_EXIT && ending.code == status;
}

// A sentence about `subject`: "opt died of signal 11 (Segmentation fault)". The caller frees it.
char *ending_describe(Ending ending, const char *subject);

// Seconds since some fixed moment.
double clock_now(void);

struct timespec clock_span(double seconds);

#endif
