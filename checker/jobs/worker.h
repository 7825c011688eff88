// Runs a function in a forked process, so that its crash or overrun harms nothing else.
//
// A worker holds itself to its limits, so they stay hard while its parent is busy or blocked. It
// leads a process group, which ends with it or with its parent, however either of them ends.
#ifndef ASSAY_CHECKER_JOBS_WORKER_H
#define ASSAY_CHECKER_JOBS_WORKER_H

#include "checker/jobs/limits.h"

#include <glib.h>

// Runs in the worker, on a copy of the parent's memory, and returns the reply.
typedef GBytes *(*Work)(const void *data);

typedef struct Worker Worker;

typedef struct {
    GBytes *reply; // null unless the work returned; the caller unrefs it
    Ending ending;
    double seconds, processor_seconds;
} WorkerResult;

// Null, with errno set, when the system has no room for another process.
Worker *worker_start(Work work, const void *data, Limits limits);

// The way to the parent, for work that has something to say before it is done.
typedef struct {
    int pipe;
} Channel;

// Like worker_start, but sets `*channel`, unless that is null, in the worker. The reply is then all
// that the worker has sent, however it ends.
Worker *worker_start_with_channel(Work work, const void *data, Limits limits, Channel *channel);

// In the worker: sends bytes that come before what the work returns.
void worker_send_draft(const Channel *channel, GBytes *draft);

// Becomes readable when `worker_receive` would not block.
int worker_descriptor(const Worker *worker);

// Takes in the next part of the reply. False at its end.
bool worker_receive(Worker *worker);

// Ends the worker and all that it has started, without waiting.
void worker_stop(const Worker *worker);

// Waits for the worker, and frees it.
WorkerResult worker_finish(Worker *worker);

// Starts a worker and waits for it.
WorkerResult worker_run(Work work, const void *data, Limits limits);

#endif
