// Runs jobs side by side, and hands on their events in the order in which they were planned.
#ifndef ASSAY_CHECKER_JOBS_SCHEDULE_H
#define ASSAY_CHECKER_JOBS_SCHEDULE_H

#include "checker/jobs/worker.h"
#include "checker/report/event.h"

typedef struct Schedule Schedule;

// A place in the order of the events. What is added at one place keeps its order.
typedef struct {
    Schedule *schedule;
    GList *before; // null at the end
} Place;

typedef struct {
    Work work; // null to call `finish`, with no result, when a worker would have been started
    // Runs in the parent when the worker has ended, and frees `data`. Until it returns, it may
    // add events and further jobs at the job's place.
    void (*finish)(void *data, const WorkerResult *result, Place place);
    void *data;
    Limits limits;
    Channel *channel; // within `data`, if the work sends drafts
} Job;

typedef void (*EventSink)(void *context, const Event *event);

Schedule *schedule_new(unsigned worker_count, EventSink sink, void *context);

// Calls `ticker` several times a second while the schedule works.
typedef void (*ScheduleTicker)(void *context);
void schedule_set_ticker(Schedule *schedule, ScheduleTicker ticker, void *context);

// Works until a worker is free, then gives the last place. Inputs that are read only then keep
// memory flat.
Place schedule_next_place(Schedule *schedule);

// Does all that has been added so far.
void schedule_drain(Schedule *schedule);

// Does all that is left, and frees the schedule.
void schedule_finish(Schedule *schedule);

void place_add_job(Place place, Job job);
void place_add_record(Place place, json_t *record);     // takes the reference
void place_add_unchanged(Place place, json_t *subject); // takes a record without a verdict
// Calls `reached` once all events before it have been handed on.
void place_add_mark(Place place, void (*reached)(void *data), void *data);
void place_add_note(Place place, EventKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);

#endif
