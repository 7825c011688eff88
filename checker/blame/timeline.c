#include "checker/blame/timeline.h"

#include "checker/optimiser/selection.h"

struct Timeline {
    const Trial *trial;
    const Input *input, *runnable;
    StopFlags stop;
    const void *data;
    GHashTable *states;   // products by index
    const char *pipeline; // in place of `stop`
};

static void free_product(void *product) {
    product_clear(product);
    g_free(product);
}

Timeline *timeline_new(const Trial *trial, const Input *input, StopFlags stop, const void *data) {
    Timeline *timeline = g_new(Timeline, 1);
    *timeline =
        (Timeline){trial, input, input,
                   stop,  data,  .states = g_hash_table_new_full(NULL, NULL, NULL, free_product)};
    return timeline;
}

Timeline *timeline_of_prefixes(const Trial *trial, const Input *input, const Input *runnable,
                               const char *pipeline) {
    Timeline *timeline = timeline_new(trial, input, NULL, NULL);
    timeline->runnable = runnable;
    timeline->pipeline = pipeline;
    return timeline;
}

void timeline_free(Timeline *timeline) {
    g_hash_table_unref(timeline->states);
    g_free(timeline);
}

void timeline_set(Timeline *timeline, unsigned index, Product state) {
    g_hash_table_insert(timeline->states, GUINT_TO_POINTER(index), g_memdup2(&state, sizeof state));
}

// Null for none.
static char *passes_until(const Timeline *timeline, unsigned index) {
    if (!timeline->pipeline)
        return g_strdup(timeline->trial->optimiser->options->passes);
    g_auto(GStrv) passes = selection_passes(timeline->pipeline);
    for (char **later = passes + index; *later; later++)
        **later = '\0';
    return index ? selection_replace(timeline->pipeline, (const char *const *)passes) : NULL;
}

static char **flags_until(const Timeline *timeline, unsigned index) {
    return timeline->stop ? timeline->stop(index, timeline->data) : NULL;
}

const Product *timeline_state(Timeline *timeline, unsigned index) {
    if (!g_hash_table_contains(timeline->states, GUINT_TO_POINTER(index))) {
        const Optimiser *optimiser = timeline->trial->optimiser;
        g_auto(GStrv) flags = flags_until(timeline, index);
        g_autofree char *passes = passes_until(timeline, index);
        timeline_set(
            timeline, index,
            optimise_with(optimiser, timeline->runnable, passes, (const char *const *)flags));
    }
    return g_hash_table_lookup(timeline->states, GUINT_TO_POINTER(index));
}

char *timeline_command(Timeline *timeline, unsigned index) {
    if (!timeline->stop && !timeline->pipeline)
        return NULL;
    const Optimiser *optimiser = timeline->trial->optimiser;
    g_auto(GStrv) flags = flags_until(timeline, index);
    g_autofree char *passes = passes_until(timeline, index);
    return optimise_command(optimiser, timeline->input, passes, (const char *const *)flags,
                            timeline_state(timeline, index)->kind);
}

static json_t *compare(Timeline *timeline, unsigned start, unsigned end) {
    GBytes *before = timeline_state(timeline, start)->target;
    return before ? trial_compare(timeline->trial, before, timeline_state(timeline, end)) : NULL;
}

// A half that is proved holds no fault that lasts. One that is undecided may, but costs more to
// search than one that is known to fail, so it comes last.
json_t *timeline_search(Timeline *timeline, unsigned start, unsigned end, double deadline,
                        unsigned *step) {
    if (end <= start || clock_now() > deadline)
        return NULL;
    if (end == start + 1) {
        json_auto_t *record = compare(timeline, start, end);
        *step = end;
        return trial_is_fault(record) ? json_incref(record) : NULL;
    }
    const unsigned bounds[] = {start, start + (end - start) / 2, end};
    bool undecided[2];
    json_t *fault = NULL;
    for (unsigned half = 0; half < 2 && !fault; half++) {
        json_auto_t *record = compare(timeline, bounds[half], bounds[half + 1]);
        bool single = bounds[half + 1] == bounds[half] + 1;
        undecided[half] = record && !trial_is_fault(record) && !single;
        if (trial_is_fault(record) && single) {
            *step = bounds[half + 1];
            return json_incref(record);
        }
        if (trial_is_fault(record))
            fault = timeline_search(timeline, bounds[half], bounds[half + 1], deadline, step);
    }
    for (unsigned half = 0; half < 2 && !fault; half++)
        if (undecided[half])
            fault = timeline_search(timeline, bounds[half], bounds[half + 1], deadline, step);
    return fault;
}
