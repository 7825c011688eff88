#include "checker/report/record.h"

#include "checker/report/counterexample_record.h"

#include <math.h>
#include <stdlib.h>

static const char *const VERDICT_SPELLINGS[] = {
#define X(enumerator, spelling) [enumerator] = spelling,
    VERDICTS(X)
#undef X
};

static const struct {
    const char *spelling, *headline;
} REASON_WORDS[] = {
#define X(enumerator, spelling, headline) [enumerator] = {spelling, headline},
    REASONS(X)
#undef X
};

const char *verdict_spelling(Verdict verdict) {
    return VERDICT_SPELLINGS[verdict];
}

bool verdict_parse(const char *spelling, Verdict *verdict) {
    for (unsigned i = 0; i < VERDICT_COUNT; i++) {
        if (g_strcmp0(spelling, VERDICT_SPELLINGS[i]) == 0) {
            *verdict = (Verdict)i;
            return true;
        }
    }
    return false;
}

json_t *record_string(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

void record_set_text(json_t *object, const char *key, const char *text) {
    if (!text)
        return;
    g_autofree char *valid_key = g_utf8_make_valid(key, -1);
    json_object_set_new(object, valid_key, record_string(text));
}

json_t *record_strings(Texts texts) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < texts.count; i++)
        json_array_append_new(list, record_string(texts.items[i]));
    return list;
}

void record_set_texts(json_t *object, const char *key, Texts texts) {
    if (texts.count > 0)
        json_object_set_new(object, key, record_strings(texts));
}

const char *record_text(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

Verdict record_verdict(const json_t *record) {
    Verdict verdict = VERDICT_UNKNOWN;
    verdict_parse(record_text(record, "verdict"), &verdict);
    return verdict;
}

const char *record_subject(const json_t *record) {
    const char *function = record_text(record, "function");
    return function ? function : record_text(record, "global");
}

const char *record_blamed_pass(const json_t *record) {
    return record_text(json_object_get(record, "blame"), "pass");
}

json_t *record_origin(const char *file) {
    // `function` is here to hold its place near the front.
    return json_pack("{si so sn}", "schema", RECORD_SCHEMA, "file", record_string(file),
                     "function");
}

json_t *record_new(json_t *origin, const char *function) {
    json_t *record = json_copy(origin);
    record_set_text(record, "function", function);
    return record;
}

static void set_refutation(json_t *record, const Outcome *outcome) {
    record_set_text(record, "reason", REASON_WORDS[outcome->reason].spelling);
    record_set_text(record, "message",
                    outcome->only_target_returns ? "Target returns where source does not"
                                                 : REASON_WORDS[outcome->reason].headline);
    record_set_text(record, "detail", outcome->detail);
    if (outcome->reason != REASON_SIGNATURE)
        json_object_set_new(record, "counterexample",
                            counterexample_record(&outcome->counterexample, record));
}

void record_set_outcome(json_t *record, const Outcome *outcome, double seconds) {
    record_set_text(record, "verdict", verdict_spelling(outcome->verdict));
    if (outcome->verdict == VERDICT_REFUTED)
        set_refutation(record, outcome);
    else
        record_set_text(record, "message", outcome->detail);
    record_set_text(record, "construct", outcome->construct);
    if (outcome->line > 0) {
        json_object_set_new(record, "line", json_integer(outcome->line));
        record_set_text(record, "side", outcome->in_target ? "target" : "source");
    }
    if (outcome->verdict == VERDICT_BOUNDED)
        json_object_set_new(record, "bound", json_integer(outcome->bound));
    if (outcome->vacuous)
        json_object_set_new(record, "vacuous", json_true());
    record_set_texts(record, "assumes", outcome->assumes);
    record_set_texts(record, "open", outcome->open);
    record_set_texts(record, "advice", outcome->advice);
    record_set_texts(record, "proof", outcome->proof);
    record_set_text(record, "rung", outcome->rung);
    json_object_set_new(record, "seconds", json_real(round(seconds * 1e4) / 1e4));
}

char *record_dump(const json_t *record) {
    return json_dumps(record, JSON_REAL_PRECISION(10));
}

void record_append_line(GString *out, const json_t *record) {
    char *dump = record_dump(record);
    g_string_append_c(g_string_append(out, dump), '\n');
    free(dump);
}
