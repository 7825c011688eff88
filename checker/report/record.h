// Records: results as JSON objects, from which every report is made. See docs/commands.md.
#ifndef ASSAY_CHECKER_REPORT_RECORD_H
#define ASSAY_CHECKER_REPORT_RECORD_H

#include "checker/outcome.h"

#include <glib.h>
#include <jansson.h>

// Later releases go on reading every earlier schema; tests/gate/schema-N/ holds samples.
enum {
    RECORD_SCHEMA = 1
};

enum {
#define X(enumerator, spelling) COUNTED_##enumerator,
    VERDICTS(X)
#undef X
    VERDICT_COUNT
};

const char *verdict_spelling(Verdict verdict);
bool verdict_parse(const char *spelling, Verdict *verdict);

// Whether the optimiser is shown to be at fault.
static inline bool verdict_is_fault(Verdict verdict) {
    return verdict == VERDICT_REFUTED || verdict == VERDICT_INVALID || verdict == VERDICT_CRASHED;
}

static inline bool verdict_is_undecided(Verdict verdict) {
    return verdict != VERDICT_PROVED && !verdict_is_fault(verdict);
}

// The fields that all records about one file share; the caller may add more.
json_t *record_origin(const char *file);

// A record that has no verdict yet. `function` is null for the whole file.
json_t *record_new(json_t *origin, const char *function);

void record_set_outcome(json_t *record, const Outcome *outcome, double seconds);

// Bytes that are not UTF-8 are replaced.
json_t *record_string(const char *text);
json_t *record_strings(Texts texts);

// Does nothing when `text` is null.
void record_set_text(json_t *object, const char *key, const char *text);

// Does nothing when there are none.
void record_set_texts(json_t *object, const char *key, Texts texts);

// Null when there is none.
const char *record_text(const json_t *object, const char *key);

Verdict record_verdict(const json_t *record);

// Its function or variable; null for a whole file.
const char *record_subject(const json_t *record);

// Null when none is.
const char *record_blamed_pass(const json_t *record);

// One line, without its end. The caller frees it with `free`.
char *record_dump(const json_t *record);
void record_append_line(GString *out, const json_t *record);

#endif
