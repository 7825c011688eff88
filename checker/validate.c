#include "checker/validate.h"

#include "checker/report/record.h"
#include "checker/survey.h"

#include <errno.h>

// Reading is held to the limits of one pair, but never to less than these: a tight limit for pairs
// must not make a large file unreadable.
static const Limits LEAST_FOR_READING = {60, .megabytes = 2048};

// A worker that had less of the processor than this before its time ran out may do better next
// time.
static const double FAIR_SHARE_OF_PROCESSOR = 0.75;

// Counted by reference: it goes when the last of its pairs is decided. It owns what its step has.
typedef struct {
    Validator validator;
    Step step;
    Sides sides; // read only if a pair needs deciding
} Validation;

typedef struct {
    Validation *validation;
    Pair pair;
    json_t *record;
    CacheKeys keys;
    Channel channel;
} Decision;

static void clear_validation(void *data) {
    Validation *validation = data;
    Step *step = &validation->step;
    sides_clear(&validation->sides);
    g_free((char *)step->source.name);
    g_free((char *)step->target.name);
    g_free((char *)step->rejection);
    g_bytes_unref(step->source.bytes);
    g_bytes_unref(step->target.bytes);
    json_decref(step->origin);
    if (step->recipient.release)
        step->recipient.release(step->recipient.data);
}

static void deliver(const Validation *validation, json_t *record, Place place) {
    Recipient recipient = validation->step.recipient;
    if (recipient.take)
        recipient.take(recipient.data, record, place);
    else
        place_add_record(place, record);
}

static GBytes *decide(const void *data) {
    const Decision *decision = data;
    const Validator *validator = &decision->validation->validator;
    return decision_make(decision->pair, decision->record, validator->refine, validator->decision,
                         &decision->channel);
}

// Whether another try would end in the same way.
static bool is_repeatable(const WorkerResult *result) {
    if (result->ending.kind == ENDING_OUT_OF_TIME)
        return result->processor_seconds >= FAIR_SHARE_OF_PROCESSOR * result->seconds;
    return ending_is_exit(result->ending, 0) || result->ending.kind == ENDING_OUT_OF_MEMORY;
}

static void remember(Cache *cache, const Decision *decision, json_t *record, Place place) {
    if (cache_store(cache, &decision->keys, decision->record, record) || cache->write_failed)
        return;
    cache->write_failed = true;
    place_add_note(place, EVENT_WARNING, "--cache: cannot write to %s: %s", cache->folder,
                   g_strerror(errno));
}

static void finish_decision(void *data, const WorkerResult *result, Place place) {
    Decision *decision = data;
    const Validator *validator = &decision->validation->validator;
    json_t *record = decision_read(result->reply);
    if (!record) {
        record = json_copy(decision->record);
        decision_set_lost(record, result);
    }
    if (validator->cache && is_repeatable(result))
        remember(validator->cache, decision, record, place);
    survey_add_listing(validator, record, decision->pair);
    deliver(decision->validation, record, place);
    json_decref(decision->record);
    g_rc_box_release_full(decision->validation, clear_validation);
    g_free(decision);
}

static void add_decision(Validation *validation, const Finding *finding, Place place) {
    if (!validation->sides.pairs)
        sides_read(&validation->sides, &validation->validator, &validation->step);
    Decision *decision = g_new(Decision, 1);
    *decision = (Decision){g_rc_box_acquire(validation),
                           g_array_index(validation->sides.pairs, Pair, finding->index),
                           json_loads(finding->text, 0, NULL), .keys = finding->keys};
    place_add_job(place, (Job){decide, finish_decision, decision, validation->validator.limits,
                               &decision->channel});
}

static void take_finding(Validation *validation, const Finding *finding, Place place) {
    Cache *cache = validation->validator.cache;
    if (cache) {
        cache->hits += finding->kind == FINDING_CACHED;
        cache->misses += finding->kind == FINDING_PAIR;
    }
    switch (finding->kind) {
    case FINDING_RECORD:
    case FINDING_CACHED:
        deliver(validation, json_loads(finding->text, 0, NULL), place);
        break;
    case FINDING_UNCHANGED:
        if (!validation->step.records_only)
            place_add_unchanged(place, json_loads(finding->text, 0, NULL));
        break;
    case FINDING_PAIR:
        add_decision(validation, finding, place);
        break;
    case FINDING_EVENT:
        if (finding->index == EVENT_ERROR || !validation->step.records_only)
            place_add_note(place, (EventKind)finding->index, "%s", finding->text);
        break;
    case FINDING_SELECTED:
        g_hash_table_add(validation->validator.found, g_strdup(finding->text));
        break;
    }
}

static GBytes *survey(const void *data) {
    const Validation *validation = data;
    return survey_make(&validation->validator, &validation->step);
}

json_t *validate_lost_file(json_t *origin, const WorkerResult *result) {
    g_autofree char *why = ending_describe(result->ending, "The worker for this file");
    json_t *record = record_new(origin, NULL);
    record_set_outcome(record, &(Outcome){VERDICT_UNKNOWN, .detail = why}, result->seconds);
    return record;
}

static void finish_survey(void *data, const WorkerResult *result, Place place) {
    Validation *validation = data;
    if (!result->reply)
        deliver(validation, validate_lost_file(validation->step.origin, result), place);
    Finding finding;
    for (size_t offset = 0; result->reply && survey_next(result->reply, &offset, &finding);)
        take_finding(validation, &finding, place);
    g_rc_box_release_full(validation, clear_validation);
}

static Text copy_text(Text text) {
    return (Text){g_strdup(text.name), text.bytes ? g_bytes_ref(text.bytes) : NULL};
}

void validate_step(const Validator *validator, const Step *step, Place place) {
    Validation *validation = g_rc_box_new(Validation);
    *validation = (Validation){*validator, .step = *step};
    validation->step.source = copy_text(step->source);
    validation->step.target = copy_text(step->target);
    validation->step.origin = json_copy(step->origin);
    validation->step.rejection = g_strdup(step->rejection);
    Limits limits = {MAX(validator->limits.seconds, LEAST_FOR_READING.seconds),
                     .megabytes = MAX(validator->limits.megabytes, LEAST_FOR_READING.megabytes)};
    place_add_job(place, (Job){survey, finish_survey, validation, .limits = limits});
}
