#include "checker/cli/tries.h"

#include "checker/cli/sequel.h"
#include "checker/jobs/scratch.h"
#include "checker/steps/crossing.h"
#include "checker/steps/index.h"

#include <string.h>
#include <unistd.h>

// Shares of --timeout.
static const double FIRST_TRY = 0.1, TRY_PAST_BUDGET = 0.02, MIDDLE_TRY = 0.3;
// Less than this is over before a large function is even encoded.
static const double LEAST_SECONDS = 0.2;
// Another try is worth it only with this many times as long as the last.
static const double LEAST_GROWTH = 1.5;

// A function of a step that waits for another try. Its texts wait in a file.
typedef struct {
    Session *session;
    char *origin, *record; // as JSON, which takes less room
    Extent before, after;
    unsigned release;
    double seconds; // of its last try
} Waiting;

typedef struct {
    Waiting subject; // without its JSON; the extents are empty until the texts are in the file
    json_t *origin;
    GBytes *before, *after;
    char *functions[2];
    bool is_last;
    Recipient sequel;
} Try;

static bool spill(Session *session, GBytes *text, Extent *extent) {
    if (extent->size > 0)
        return true;
    Backlog *backlog = &session->backlog;
    if (!backlog->waiting) {
        backlog->file = scratch_file();
        backlog->waiting = g_ptr_array_new();
    }
    size_t size;
    const void *bytes = g_bytes_get_data(text, &size);
    if (pwrite(backlog->file, bytes, size, (off_t)backlog->size) != (ssize_t)size)
        return false;
    *extent = (Extent){0, backlog->size, size};
    backlog->size += size;
    return true;
}

static bool wants_more_time(const json_t *record) {
    const json_t *advice = json_object_get(record, "advice");
    for (size_t i = 0; record_text(record, "function") && i < json_array_size(advice); i++)
        if (strstr(json_string_value(json_array_get(advice, i)), "--timeout"))
            return record_verdict(record) == VERDICT_UNKNOWN;
    return false;
}

static void enlist(void *data) {
    Waiting *waiting = data;
    g_ptr_array_add(waiting->session->backlog.waiting, waiting);
}

static void take_record(void *data, json_t *record, Place place) {
    Try *try = data;
    Waiting *subject = &try->subject;
    // No file holds the sides of a step, until it is saved and checked again.
    json_object_del(json_object_get(record, "counterexample"), "replay");
    if (!try->is_last && wants_more_time(record) &&
        spill(subject->session, try->before, &subject->before) &&
        spill(subject->session, try->after, &subject->after)) {
        Waiting *waiting = g_memdup2(subject, sizeof *subject);
        waiting->origin = record_dump(try->origin);
        waiting->record = record_dump(record);
        json_decref(record);
        // In the order of the output, which does not depend on the jobs.
        place_add_mark(place, enlist, waiting);
    } else if (crossing_excuses_step(record, try->before)) {
        place_add_record(place, record);
    } else {
        try->sequel.take(try->sequel.data, record, place);
    }
}

static void release_try(void *data) {
    g_autofree Try *try = data;
    try->sequel.release(try->sequel.data);
    json_decref(try->origin);
    g_bytes_unref(try->before);
    g_bytes_unref(try->after);
    g_free(try->functions[0]);
}

static Try *try_new(Waiting subject, json_t *origin, GBytes *before, GBytes *after) {
    Try *try = g_new(Try, 1);
    Step sides = {.source.bytes = before, .target.bytes = after};
    *try = (Try){subject, json_incref(origin), g_bytes_ref(before), g_bytes_ref(after),
                 .sequel = sequel_new(subject.session, &sides, NULL)};
    sequel_set_release(try->sequel, subject.release);
    return try;
}

static void start(Try *try, double seconds, Place place) {
    const Session *session = try->subject.session;
    Validator validator = session_validator_for(session, try->subject.release);
    try->is_last |= seconds >= validator.limits.seconds;
    try->subject.seconds = MIN(seconds, validator.limits.seconds);
    // A busy machine must not use up a short try.
    validator.limits.counts_processor = seconds < validator.limits.seconds;
    validator.limits.seconds = validator.refine.timeout = try->subject.seconds;
    validator.count_unchanged = true;
    if (try->functions[0])
        validator.functions = try->functions;

    const char *file = record_text(try->origin, "file");
    json_int_t number = json_integer_value(json_object_get(try->origin, "step"));
    g_autofree char *before = g_strdup_printf("%s (before step %lld)", file, number);
    g_autofree char *after = g_strdup_printf("%s (after step %lld)", file, number);
    Step step = {{before, try->before},
                 {after, try->after},
                 try->origin,
                 .recipient = {take_record, release_try, try},
                 .records_only = true,
                 .empties_dead_functions = strstr(record_text(try->origin, "pass"), "inline")};
    validate_step(&validator, &step, place);
}

static double seconds_left(const Session *session) {
    return session->progress.start + session->options->budget - clock_now();
}

void tries_add(Session *session, json_t *origin, GBytes *before, GBytes *after, unsigned release,
               Place place) {
    double share = session->options->budget == 0 ? 1
                   : seconds_left(session) > 0   ? FIRST_TRY
                                                 : TRY_PAST_BUDGET;
    Try *try = try_new((Waiting){session, .release = release}, origin, before, after);
    start(try, MAX(share * session->options->limits.seconds, LEAST_SECONDS), place);
}

static void retry(const Waiting *waiting, double seconds, bool is_last, Place place) {
    Session *session = waiting->session;
    json_auto_t *origin = json_loads(waiting->origin, 0, NULL);
    json_t *record = json_loads(waiting->record, 0, NULL);
    g_autoptr(GBytes) before = extent_read(session->backlog.file, waiting->before);
    g_autoptr(GBytes) after = extent_read(session->backlog.file, waiting->after);
    if (!before || !after) {
        place_add_record(place, record);
        return;
    }
    Try *try = try_new(*waiting, origin, before, after);
    try->functions[0] = g_strdup(record_text(record, "function"));
    try->is_last = is_last;
    seconds = MIN(seconds, seconds_left(session));
    // A name that is not UTF-8 has been changed in the record, and would select nothing.
    if (seconds >= MIN(LEAST_GROWTH * waiting->seconds, session->options->limits.seconds) &&
        !strstr(try->functions[0], "\uFFFD")) {
        json_decref(record);
        start(try, seconds, place);
    } else {
        take_record(try, record, place);
        release_try(try);
    }
}

static void run_round(Session *session, double seconds, bool is_last) {
    g_autoptr(GPtrArray) round = session->backlog.waiting;
    session->backlog.waiting = g_ptr_array_new();
    session->progress.retries = (Count){0, round->len};
    for (guint i = 0; i < round->len; i++) {
        g_autofree Waiting *waiting = round->pdata[i];
        Place place = schedule_next_place(session->schedule);
        retry(waiting, seconds, is_last, place);
        progress_advance_at(&session->progress.retries, place);
        g_free(waiting->origin);
        g_free(waiting->record);
    }
    schedule_drain(session->schedule);
}

void tries_finish(Session *session) {
    schedule_drain(session->schedule);
    Backlog *backlog = &session->backlog;
    if (!backlog->waiting)
        return;
    const Options *options = session->options;
    double timeout = options->limits.seconds;
    session->progress.deadline = session->progress.start + options->budget;
    // If the budget will not last for all, the first few must not use it up.
    if (backlog->waiting->len * timeout > seconds_left(session) * options->jobs)
        run_round(session, MIDDLE_TRY * timeout, false);
    run_round(session, timeout, true);
    g_clear_pointer(&backlog->waiting, g_ptr_array_unref);
    close(backlog->file);
}
