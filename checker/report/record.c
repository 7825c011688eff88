#include "checker/report/record.h"

#include <glib.h>
#include <math.h>

enum {
    RECORD_SCHEMA = 1
};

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

static json_t *text_value(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

void record_set_text(json_t *object, const char *key, const char *text) {
    if (!text)
        return;
    g_autofree char *valid_key = g_utf8_make_valid(key, -1);
    json_object_set_new(object, valid_key, text_value(text));
}

const char *record_text(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

Verdict record_verdict(const json_t *record) {
    Verdict verdict = VERDICT_UNKNOWN;
    verdict_parse(record_text(record, "verdict"), &verdict);
    return verdict;
}

json_t *record_origin(const char *file) {
    // `function` is here to hold its place near the front.
    return json_pack("{si so sn}", "schema", RECORD_SCHEMA, "file", text_value(file), "function");
}

json_t *record_new(json_t *origin, const char *function) {
    json_t *record = json_copy(origin);
    record_set_text(record, "function", function);
    return record;
}

// A list and not an object, since one callee or address may come up twice.
static void set_bindings(json_t *object, const char *key, const Bindings *bindings) {
    if (bindings->count == 0)
        return;
    json_t *list = json_array();
    for (uint32_t i = 0; i < bindings->count; i++) {
        json_t *entry = json_object();
        record_set_text(entry, "name", bindings->items[i].name);
        record_set_text(entry, "type", bindings->items[i].type);
        record_set_text(entry, "value", bindings->items[i].value);
        json_array_append_new(list, entry);
    }
    json_object_set_new(object, key, list);
}

static json_t *counterexample_value(const Counterexample *counterexample) {
    json_t *inputs = json_object(), *types = json_object();
    for (uint32_t i = 0; i < counterexample->inputs.count; i++) {
        const Binding *input = &counterexample->inputs.items[i];
        record_set_text(inputs, input->name, input->value);
        record_set_text(types, input->name, input->type);
    }
    json_t *object = json_pack("{so so}", "inputs", inputs, "types", types);
    set_bindings(object, "memory", &counterexample->memory);
    set_bindings(object, "calls", &counterexample->calls);
    record_set_text(object, "source", counterexample->source);
    record_set_text(object, "target", counterexample->target);
    return object;
}

static void set_refutation(json_t *record, const Outcome *outcome) {
    record_set_text(record, "reason", REASON_WORDS[outcome->reason].spelling);
    record_set_text(record, "message", REASON_WORDS[outcome->reason].headline);
    record_set_text(record, "detail", outcome->detail);
    if (outcome->reason != REASON_SIGNATURE)
        json_object_set_new(record, "counterexample",
                            counterexample_value(&outcome->counterexample));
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
    if (outcome->assumes.count > 0) {
        json_t *assumes = json_array();
        for (uint32_t i = 0; i < outcome->assumes.count; i++)
            json_array_append_new(assumes, text_value(outcome->assumes.items[i]));
        json_object_set_new(record, "assumes", assumes);
    }
    record_set_text(record, "rung", outcome->rung);
    json_object_set_new(record, "seconds", json_real(round(seconds * 1e4) / 1e4));
}

char *record_dump(const json_t *record) {
    return json_dumps(record, JSON_REAL_PRECISION(10));
}
