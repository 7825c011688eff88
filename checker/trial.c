#include "checker/trial.h"

#include "checker/report/record.h"

#include <string.h>

Trial trial_new(const Optimiser *optimiser, const Validator *validator) {
    return (Trial){optimiser, validator->refine,        validator->limits, validator->functions,
                   true,      .cache = validator->cache};
}

bool trial_is_fault(const json_t *record) {
    return record && verdict_is_fault(record_verdict(record));
}

static json_t *whole_file_record(Verdict verdict, const char *message, const char *output) {
    json_t *record = record_origin("-");
    record_set_outcome(record, &(Outcome){verdict, .detail = message}, 0);
    record_set_text(record, "output", output);
    return record;
}

static void keep_worst(void *context, const Event *event) {
    json_t **worst = context;
    if (event->kind == EVENT_ERROR && !*worst)
        *worst = whole_file_record(VERDICT_UNKNOWN, event->text, NULL);
    if (event->kind != EVENT_RECORD || record_verdict(event->record) == VERDICT_PROVED)
        return;
    if (!*worst || (trial_is_fault(event->record) && !trial_is_fault(*worst))) {
        json_decref(*worst);
        *worst = json_incref(event->record);
    }
}

static json_t *record_without_target(const Trial *trial, const Product *product) {
    if (product->kind == PRODUCT_ERROR || !trial->whole_file)
        return whole_file_record(VERDICT_UNKNOWN, product->message, NULL);
    if (product->kind == PRODUCT_CRASH)
        return whole_file_record(VERDICT_CRASHED, product->message, product->output);
    return whole_file_record(VERDICT_INVALID, TARGET_REJECTED, product->output);
}

static bool is_rejected(const Trial *trial, const Product *product) {
    return product->kind == PRODUCT_MALFORMED && trial->whole_file;
}

void trial_validate(const Trial *trial, GBytes *source, const Product *product, EventSink sink,
                    void *context) {
    g_autoptr(GHashTable) found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Cache cache = trial->cache ? *trial->cache : (Cache){0};
    Validator validator = {trial->refine,
                           .decision.polishes = trial->polishes,
                           .limits = trial->limits,
                           trial->functions,
                           found,
                           .count_unchanged = true,
                           .cache = trial->cache ? &cache : NULL};
    json_auto_t *origin = record_origin("-");
    Step step = {{"before", source},
                 {"after", product->target},
                 origin,
                 .rejection = is_rejected(trial, product) ? product->output : NULL};
    Schedule *schedule = schedule_new(1, sink, context);
    validate_step(&validator, &step, schedule_next_place(schedule));
    schedule_finish(schedule);
}

json_t *trial_compare(const Trial *trial, GBytes *source, const Product *product) {
    if (!product->target)
        return record_without_target(trial, product);
    if (!is_rejected(trial, product) && g_bytes_equal(source, product->target))
        return NULL;
    json_t *worst = NULL;
    trial_validate(trial, source, product, keep_worst, &worst);
    return worst;
}

// The words of a message, without the names and numbers that change as an input shrinks.
static char *gist(const char *message) {
    g_autoptr(GRegex) particular =
        g_regex_new("[%@]?\"[^\"]*\"|[%@][-\\w.$]+|\\d+", G_REGEX_RAW, 0, NULL);
    return g_regex_replace_literal(particular, message ? message : "", -1, 0, "", 0, NULL);
}

static bool same_gist(const char *a, const char *b) {
    g_autofree char *left = gist(a), *right = gist(b);
    return strcmp(left, right) == 0;
}

// What tells one crash from another with the same signal.
static char *complaint(const json_t *record) {
    const char *output = record_text(record, "output");
    g_autoptr(GRegex) line = g_regex_new("(Assertion|ERROR|UNREACHABLE).*", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return output && g_regex_match(line, output, 0, &match) ? g_match_info_fetch(match, 0) : NULL;
}

bool trial_same_fault(const json_t *record, const json_t *fault) {
    if (!record || record_verdict(record) != record_verdict(fault) ||
        !same_gist(record_text(record, "message"), record_text(fault, "message")))
        return false;
    g_autofree char *left = complaint(record), *right = complaint(fault);
    return same_gist(left, right);
}
