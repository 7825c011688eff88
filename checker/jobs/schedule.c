#include "checker/jobs/schedule.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

// How many events may wait behind a slow job before no more input is read.
enum {
    BACKLOG_LIMIT = 1 << 14,
    MILLISECONDS_PER_TICK = 200
};

// A job, which has `job.finish`; a mark, which has `reached` and `job.data`; or else an event.
typedef struct {
    Job job;
    Worker *worker;
    void (*reached)(void *data);
    Event event;
} Entry;

struct Schedule {
    GQueue entries;     // in the order of the output
    GQueue waiting;     // the links of the jobs that have not started
    GPtrArray *running; // the links of those that have
    unsigned worker_count;
    EventSink sink;
    void *context;
    ScheduleTicker ticker;
    void *ticker_context;
    GList *first_older; // of `waiting`, while a job finishes: the first that it did not add
};

Schedule *schedule_new(unsigned worker_count, EventSink sink, void *context) {
    Schedule *schedule = g_new(Schedule, 1);
    *schedule = (Schedule){.running = g_ptr_array_new(),
                           .worker_count = worker_count,
                           .sink = sink,
                           .context = context};
    return schedule;
}

void schedule_set_ticker(Schedule *schedule, ScheduleTicker ticker, void *context) {
    schedule->ticker = ticker;
    schedule->ticker_context = context;
}

static GList *add_entry(Place place, Entry entry) {
    GQueue *entries = &place.schedule->entries;
    g_queue_insert_before(entries, place.before, g_memdup2(&entry, sizeof entry));
    return place.before ? place.before->prev : entries->tail;
}

// What a job adds starts before the jobs that already wait, so that few inputs are open at a time.
void place_add_job(Place place, Job job) {
    Schedule *schedule = place.schedule;
    g_queue_insert_before(&schedule->waiting, schedule->first_older,
                          add_entry(place, (Entry){.job = job}));
}

void place_add_record(Place place, json_t *record) {
    add_entry(place, (Entry){.event = {EVENT_RECORD, .record = record}});
}

void place_add_unchanged(Place place, json_t *subject) {
    add_entry(place, (Entry){.event = {EVENT_UNCHANGED, .record = subject}});
}

void place_add_mark(Place place, void (*reached)(void *data), void *data) {
    add_entry(place, (Entry){.job.data = data, .reached = reached});
}

void place_add_note(Place place, EventKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_entry(place, (Entry){.event = {kind, .text = g_strdup_vprintf(format, arguments)}});
    va_end(arguments);
}

static void finish_job(Schedule *schedule, GList *link, WorkerResult result) {
    Entry *entry = link->data;
    schedule->first_older = schedule->waiting.head;
    entry->job.finish(entry->job.data, &result, (Place){schedule, link});
    schedule->first_older = NULL;
    g_clear_pointer(&result.reply, g_bytes_unref);
    g_queue_delete_link(&schedule->entries, link);
    g_free(entry);
}

static void start_jobs(Schedule *schedule) {
    while (schedule->waiting.length > 0 && schedule->running->len < schedule->worker_count) {
        GList *link = g_queue_pop_head(&schedule->waiting);
        Entry *entry = link->data;
        if (!entry->job.work) {
            finish_job(schedule, link, (WorkerResult){0});
            continue;
        }
        entry->worker = worker_start_with_channel(entry->job.work, entry->job.data,
                                                  entry->job.limits, entry->job.channel);
        if (entry->worker)
            g_ptr_array_add(schedule->running, link);
        else
            finish_job(schedule, link,
                       (WorkerResult){.ending = {ENDING_NOT_STARTED, errno, entry->job.limits}});
    }
}

static void deliver_events(Schedule *schedule) {
    for (Entry *entry; (entry = g_queue_peek_head(&schedule->entries)) && !entry->job.finish;) {
        if (entry->reached)
            entry->reached(entry->job.data);
        else
            schedule->sink(schedule->context, &entry->event);
        json_decref(entry->event.record);
        g_free(entry->event.text);
        g_free(g_queue_pop_head(&schedule->entries));
    }
}

static Worker *running_worker(const Schedule *schedule, unsigned index) {
    const GList *link = schedule->running->pdata[index];
    return ((const Entry *)link->data)->worker;
}

static void await_workers(Schedule *schedule) {
    unsigned count = schedule->running->len;
    g_autofree struct pollfd *pipes = g_new0(struct pollfd, count);
    for (unsigned i = 0; i < count; i++)
        pipes[i] = (struct pollfd){worker_descriptor(running_worker(schedule, i)), POLLIN, 0};
    TEMP_FAILURE_RETRY(poll(pipes, count, schedule->ticker ? MILLISECONDS_PER_TICK : -1));
    for (unsigned i = count; i-- > 0;) {
        Worker *worker = running_worker(schedule, i);
        if (pipes[i].revents && !worker_receive(worker))
            finish_job(schedule, g_ptr_array_remove_index(schedule->running, i),
                       worker_finish(worker));
    }
}

static bool has_room(const Schedule *schedule) {
    return schedule->running->len < schedule->worker_count &&
           schedule->entries.length < BACKLOG_LIMIT;
}

static bool is_done(const Schedule *schedule) {
    return schedule->entries.length == 0;
}

static void work_until(Schedule *schedule, bool (*enough)(const Schedule *)) {
    for (;;) {
        start_jobs(schedule);
        deliver_events(schedule);
        if (schedule->ticker)
            schedule->ticker(schedule->ticker_context);
        if (enough(schedule))
            return;
        await_workers(schedule);
    }
}

Place schedule_next_place(Schedule *schedule) {
    work_until(schedule, has_room);
    return (Place){schedule, NULL};
}

void schedule_drain(Schedule *schedule) {
    work_until(schedule, is_done);
}

void schedule_finish(Schedule *schedule) {
    schedule_drain(schedule);
    g_ptr_array_unref(schedule->running);
    g_free(schedule);
}
