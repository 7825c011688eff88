#include "checker/jobs/schedule.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

// How many events may wait behind a slow job before no more input is read.
enum {
    BACKLOG_LIMIT = 1 << 14
};

// A job, which has `job.work`, or else an event.
typedef struct {
    Job job;
    Worker *worker;
    Event event;
} Entry;

struct Schedule {
    GQueue entries;     // in the order of the output
    GQueue waiting;     // the links of the jobs that have not started
    GPtrArray *running; // the links of those that have
    unsigned worker_count;
    EventSink sink;
    void *context;
};

Schedule *schedule_new(unsigned worker_count, EventSink sink, void *context) {
    Schedule *schedule = g_new(Schedule, 1);
    *schedule = (Schedule){.running = g_ptr_array_new(),
                           .worker_count = worker_count,
                           .sink = sink,
                           .context = context};
    return schedule;
}

static GList *add_entry(Place place, Entry entry) {
    GQueue *entries = &place.schedule->entries;
    g_queue_insert_before(entries, place.before, g_memdup2(&entry, sizeof entry));
    return place.before ? place.before->prev : entries->tail;
}

void place_add_job(Place place, Job job) {
    g_queue_push_tail(&place.schedule->waiting, add_entry(place, (Entry){.job = job}));
}

void place_add_record(Place place, json_t *record) {
    add_entry(place, (Entry){.event = {EVENT_RECORD, .record = record}});
}

void place_add_unchanged(Place place, json_t *subject) {
    add_entry(place, (Entry){.event = {EVENT_UNCHANGED, .record = subject}});
}

void place_add_note(Place place, EventKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_entry(place, (Entry){.event = {kind, .text = g_strdup_vprintf(format, arguments)}});
    va_end(arguments);
}

static void finish_job(Schedule *schedule, GList *link, WorkerResult result) {
    Entry *entry = link->data;
    entry->job.finish(entry->job.data, &result, (Place){schedule, link});
    g_clear_pointer(&result.reply, g_bytes_unref);
    g_queue_delete_link(&schedule->entries, link);
    g_free(entry);
}

static void start_jobs(Schedule *schedule) {
    while (schedule->waiting.length > 0 && schedule->running->len < schedule->worker_count) {
        GList *link = g_queue_pop_head(&schedule->waiting);
        Entry *entry = link->data;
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
    for (Entry *entry; (entry = g_queue_peek_head(&schedule->entries)) && !entry->job.work;) {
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
    TEMP_FAILURE_RETRY(poll(pipes, count, -1));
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
        if (enough(schedule))
            return;
        await_workers(schedule);
    }
}

Place schedule_next_place(Schedule *schedule) {
    work_until(schedule, has_room);
    return (Place){schedule, NULL};
}

void schedule_finish(Schedule *schedule) {
    work_until(schedule, is_done);
    g_ptr_array_unref(schedule->running);
    g_free(schedule);
}
