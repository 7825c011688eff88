#include "checker/blame/rewrite.h"

#include "checker/blame/timeline.h"
#include "checker/jobs/process.h"
#include "checker/optimiser/driver.h"

enum {
    // Earlier releases spell counters in another way, and have them only in builds with assertions.
    FIRST_RELEASE_WITH_RANGES = 19
};

typedef struct {
    const char *name;
    unsigned step; // of the pass
} Counter;

// State i lets the first i counted events happen.
static char **counter_flags(unsigned index, const void *data) {
    const Counter *counter = data;
    char **flags = g_renew(char *, bisection_flags(counter->step, NULL), 3);
    // A range cannot be empty, and one of a single count has no dash.
    flags[1] = index > 1 ? g_strdup_printf("-debug-counter=%s=0-%u", counter->name, index - 1)
                         : g_strdup_printf("-debug-counter=%s=%d", counter->name,
                                           index == 1 ? 0 : G_MAXINT);
    flags[2] = NULL;
    return flags;
}

// The counts by name after pass `step`. A run that dies prints none.
static json_t *counts_after(const Inquest *inquest, unsigned step) {
    const Optimiser *optimiser = inquest->trial.optimiser;
    g_auto(GStrv) limit = bisection_flags(step, NULL);
    g_auto(GStrv) argv = optimiser_arguments(
        optimiser, optimiser->options->passes,
        (const char *[]){limit[0], "-print-debug-counter", "-disable-verify", NULL});
    g_auto(ProcessResult) run =
        process_run(argv, inquest->input->bytes, optimiser->options->limits);
    g_autoptr(GRegex) line =
        g_regex_new("^([-\\w]+) *: \\{(\\d{1,9}),", G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    json_t *counts = json_object();
    for (g_regex_match(line, run.errors, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1), *count = g_match_info_fetch(match, 2);
        json_object_set_new(counts, name, json_integer(g_ascii_strtoll(count, NULL, 10)));
    }
    return counts;
}

static Culprit search_counter(const Inquest *inquest, const Culprit *culprit, const char *name,
                              unsigned start, unsigned end) {
    char *names[2];
    Trial trial = inquest_trial(inquest, culprit->function, names);
    Counter counter = {name, culprit->step};
    g_autoptr(Timeline) timeline = timeline_new(&trial, inquest->input, counter_flags, &counter);
    unsigned step;
    json_auto_t *fault = timeline_search(timeline, start, end, inquest->deadline, &step);
    if (!fault || !timeline_state(timeline, step)->target)
        return (Culprit){0};
    return (Culprit){.fault = json_incref(fault),
                     .name = g_strdup(name),
                     .function = g_strdup(culprit->function),
                     .step = step,
                     .before = g_bytes_ref(timeline_state(timeline, step - 1)->target),
                     .after = g_bytes_ref(timeline_state(timeline, step)->target),
                     .before_command = timeline_command(timeline, step - 1),
                     .command = timeline_command(timeline, step)};
}

Culprit rewrite_find(const Inquest *inquest, const Culprit *culprit) {
    Culprit rewrite = {0};
    const Optimiser *optimiser = inquest->trial.optimiser;
    if (optimiser->driver != &LLVM_DRIVER || optimiser->release < FIRST_RELEASE_WITH_RANGES ||
        culprit->step == 0 || !culprit->after)
        return rewrite;
    json_auto_t *after = counts_after(inquest, culprit->step);
    json_auto_t *before =
        json_object_size(after) > 0 ? counts_after(inquest, culprit->step - 1) : NULL;
    // Of two counters of one pass, the one that counts more takes the smaller steps.
    while (!rewrite.fault) {
        const char *busiest = NULL, *name;
        json_int_t most = 0;
        json_t *count;
        json_object_foreach(after, name, count) {
            json_int_t events =
                json_integer_value(count) - json_integer_value(json_object_get(before, name));
            if (events > most) {
                most = events;
                busiest = name;
            }
        }
        if (!busiest)
            break;
        json_int_t end = json_integer_value(json_object_get(after, busiest));
        rewrite = search_counter(inquest, culprit, busiest, (unsigned)(end - most), (unsigned)end);
        json_object_del(after, busiest);
    }
    return rewrite;
}
