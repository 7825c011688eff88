// Results as SARIF 2.1.0: a result for each record that is no proof.
#include "checker/report/document.h"
#include "checker/report/identity.h"
#include "checker/report/location.h"
#include "checker/report/text.h"
#include "checker/version.h"

typedef struct {
    json_t *results, *errors;
} Sarif;

static const char *const RULES[VERDICT_COUNT] = {
    [VERDICT_REFUTED] = "The optimised code does not refine its source",
    [VERDICT_INVALID] = "The optimised code is malformed",
    [VERDICT_CRASHED] = "The optimiser crashed or hung",
    [VERDICT_BOUNDED] = "There is no counterexample within the loop bound, and no proof",
    [VERDICT_UNKNOWN] = "The check could not decide",
    [VERDICT_UNSUPPORTED] = "A construct has no semantics in assay",
};

// 3.11.6: in a message, square brackets start a link.
static json_t *message_of(const char *text) {
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "[", "\\[", 0);
    g_string_replace(escaped, "]", "\\]", 0);
    return json_pack("{so}", "text", record_string(g_strchomp(escaped->str)));
}

static json_t *location_of(const json_t *record) {
    g_autofree char *path = identity_path(record_text(record, "file"));
    g_autofree char *escaped = g_uri_escape_string(path, "/", FALSE);
    g_autofree char *uri = g_strconcat(g_path_is_absolute(path) ? "file://" : "", escaped, NULL);
    json_t *location = json_pack("{s{s{ss} s{si}}}", "physicalLocation", "artifactLocation", "uri",
                                 uri, "region", "startLine", location_line(record));
    if (record_text(record, "function"))
        json_object_set_new(
            location, "logicalLocations",
            json_pack("[{ss ss}]", "name", record_text(record, "function"), "kind", "function"));
    return location;
}

// It lets a viewer follow a result from one commit to the next.
static char *fingerprint_of(const json_t *record) {
    g_autofree char *identity = identity_of(record);
    g_autofree char *key = g_strjoin("\n", identity, record_text(record, "verdict"),
                                     record_text(record, "reason"), NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
}

static json_t *result_of(const json_t *record, Severity severity) {
    static const char *const LEVELS[] = {[SEVERITY_TOLERATED] = "note",
                                         [SEVERITY_UNDECIDED] = "warning",
                                         [SEVERITY_FAULT] = "error"};
    static const char *const STATES[] = {
        [STANDING_NEW] = "new", [STANDING_KNOWN] = "unchanged", [STANDING_LOST_PROOF] = "new"};
    g_autoptr(GString) text = g_string_new(NULL);
    text_append_record(text, record);
    g_autofree char *fingerprint = fingerprint_of(record);
    return json_pack("{ss ss so s[o] s{ss} ss*}", "ruleId", record_text(record, "verdict"), "level",
                     LEVELS[severity], "message", message_of(text->str), "locations",
                     location_of(record), "partialFingerprints", "assay/v1", fingerprint,
                     "baselineState", STATES[record_standing(record)]);
}

static void *begin(void) {
    return g_memdup2(&(Sarif){json_array(), json_array()}, sizeof(Sarif));
}

static void add(void *document, const Event *event, Severity severity) {
    const Sarif *sarif = document;
    if (event->kind == EVENT_RECORD && severity != SEVERITY_NONE)
        json_array_append_new(sarif->results, result_of(event->record, severity));
    else if (event->kind == EVENT_ERROR)
        json_array_append_new(sarif->errors, json_pack("{ss so}", "level", "error", "message",
                                                       message_of(event->text)));
}

static json_t *driver(void) {
    json_t *rules = json_array();
    for (unsigned i = 0; i < VERDICT_COUNT; i++)
        if (RULES[i])
            json_array_append_new(rules, json_pack("{ss s{ss}}", "id", verdict_spelling((Verdict)i),
                                                   "shortDescription", "text", RULES[i]));
    return json_pack("{ss ss so}", "name", "assay", "version", version_of_assay(), "rules", rules);
}

static void finish(void *document, GString *out) {
    g_autofree Sarif *sarif = document;
    json_t *invocation =
        json_pack("{sb so}", "executionSuccessful", json_array_size(sarif->errors) == 0,
                  "toolExecutionNotifications", sarif->errors);
    json_auto_t *log =
        json_pack("{ss ss s[{s{so} s[o] so}]}", "$schema",
                  "https://json.schemastore.org/sarif-2.1.0.json", "version", "2.1.0", "runs",
                  "tool", "driver", driver(), "invocations", invocation, "results", sarif->results);
    record_append_line(out, log);
}

const DocumentFormat SARIF_FORMAT = {"--sarif", "assay.sarif", begin, add, finish};
