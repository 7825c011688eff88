#include "checker/report/baseline.h"

#include "checker/report/identity.h"
#include "checker/report/lines.h"
#include "checker/report/policy.h"
#include "checker/report/text.h"

#include <errno.h>
#include <string.h>

// All that is about one function in one pipeline. Several steps or RUN lines may share it.
typedef struct {
    json_t *unmatched; // the baseline's entries that no record has answered
    json_t *updated;   // this run's entries
    bool is_seen;
    bool still_fails; // in a way that no entry foresaw
} Subject;

struct Baseline {
    char *path;
    bool will_update;
    GTree *subjects;   // by identity
    GHashTable *steps; // those whose functions this run came to
};

static void free_subject(void *data) {
    Subject *subject = data;
    json_decref(subject->unmatched);
    json_decref(subject->updated);
    g_free(subject);
}

static int compare_keys(const void *left, const void *right, void *context G_GNUC_UNUSED) {
    return strcmp(left, right);
}

static Subject *find_subject(Baseline *baseline, const json_t *record, bool adds) {
    g_autofree char *key = identity_of(record);
    Subject *subject = g_tree_lookup(baseline->subjects, key);
    if (!subject && adds) {
        subject = g_new(Subject, 1);
        *subject = (Subject){json_array(), .updated = json_array()};
        g_tree_insert(baseline->subjects, g_steal_pointer(&key), subject);
    }
    return subject;
}

static char *read_entries(Baseline *baseline) {
    Input input;
    if (!input_read(&input, baseline->path))
        return errno == ENOENT && baseline->will_update
                   ? NULL
                   : g_strdup_printf("cannot read %s: %s", baseline->path, g_strerror(errno));
    char *error = NULL;
    Lines lines = {.input = &input};
    for (json_t *line; (line = lines_next(&lines, &error)); json_decref(line))
        if (!record_text(line, "event"))
            json_array_append_new(find_subject(baseline, line, true)->unmatched,
                                  identity_entry(line));
    input_clear(&input);
    return error;
}

Baseline *baseline_read(const char *path, bool will_update, char **error) {
    Baseline *baseline = g_new(Baseline, 1);
    *baseline = (Baseline){g_strdup(path), will_update,
                           g_tree_new_full(compare_keys, NULL, g_free, free_subject),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    *error = read_entries(baseline);
    if (*error)
        g_clear_pointer(&baseline, baseline_free);
    return baseline;
}

void baseline_free(Baseline *baseline) {
    g_free(baseline->path);
    g_tree_unref(baseline->subjects);
    g_hash_table_unref(baseline->steps);
    g_free(baseline);
}

// Which way a pair is undecided can depend on the machine. Blame counts where both runs have one.
static bool ends_alike(const json_t *entry, const json_t *record) {
    Verdict before = record_verdict(entry), now = record_verdict(record);
    if (verdict_is_undecided(before) && verdict_is_undecided(now))
        return true;
    const char *blamed_before = record_blamed_pass(entry), *blamed = record_blamed_pass(record);
    return before == now &&
           g_strcmp0(record_text(entry, "reason"), record_text(record, "reason")) == 0 &&
           (!blamed_before || !blamed || strcmp(blamed_before, blamed) == 0);
}

// The caller owns it.
static json_t *take_match(Subject *subject, const json_t *record) {
    size_t index;
    json_t *entry;
    json_array_foreach(subject->unmatched, index, entry) {
        if (ends_alike(entry, record)) {
            json_incref(entry);
            json_array_remove(subject->unmatched, index);
            return entry;
        }
    }
    return NULL;
}

static bool is_fault(const json_t *entry) {
    return verdict_is_fault(record_verdict(entry));
}

static bool is_proof(const json_t *entry) {
    return record_verdict(entry) == VERDICT_PROVED;
}

static bool has_note(const json_t *entry) {
    return json_object_get(entry, "note");
}

static json_t *first_unmatched(const Subject *subject, bool (*test)(const json_t *entry)) {
    size_t index;
    json_t *entry;
    json_array_foreach(subject->unmatched, index, entry) {
        if (test(entry))
            return entry;
    }
    return NULL;
}

static Standing standing_without_match(const Subject *subject, const json_t *record) {
    if (is_fault(record))
        return STANDING_NEW;
    if (first_unmatched(subject, is_fault))
        return STANDING_KNOWN;
    return first_unmatched(subject, is_proof) ? STANDING_LOST_PROOF : STANDING_NEW;
}

static void add_updated(Subject *subject, const json_t *record, const json_t *match) {
    json_t *entry = identity_entry(record);
    if (!record_blamed_pass(entry) && record_blamed_pass(match))
        json_object_set(entry, "blame", json_object_get(match, "blame"));
    json_array_append_new(subject->updated, entry);
}

static void compare_record(Baseline *baseline, json_t *record) {
    Subject *subject = find_subject(baseline, record, baseline->will_update || !is_proof(record));
    if (!subject)
        return;
    json_auto_t *match = take_match(subject, record);
    json_t *noted = match ? match : first_unmatched(subject, has_note);
    if (has_note(noted))
        json_object_set(record, "note", json_object_get(noted, "note"));
    if (!is_proof(record))
        record_set_standing(record,
                            match ? STANDING_KNOWN : standing_without_match(subject, record));
    subject->is_seen = true;
    subject->still_fails |= !match && !is_proof(record);
    if (baseline->will_update)
        add_updated(subject, record, match);
}

static bool is_about_whole_file(const json_t *record) {
    return !record_text(record, "function") && !record_text(record, "global");
}

void baseline_compare(Baseline *baseline, const Event *event) {
    if (!event->record || (event->kind != EVENT_RECORD && event->kind != EVENT_UNCHANGED))
        return;
    if (!is_about_whole_file(event->record))
        g_hash_table_add(baseline->steps, identity_of_step(event->record));
    if (event->kind == EVENT_RECORD) {
        compare_record(baseline, event->record);
        return;
    }
    Subject *subject = find_subject(baseline, event->record, false);
    if (subject)
        subject->is_seen = true;
}

static bool step_was_checked(const Baseline *baseline, const json_t *entry) {
    g_autofree char *step = identity_of_step(entry);
    return g_hash_table_contains(baseline->steps, step);
}

// A file or a variable that is in order has no record.
static bool was_checked(const Baseline *baseline, const Subject *subject, const json_t *entry,
                        bool is_whole) {
    return subject->is_seen ||
           ((is_whole || is_about_whole_file(entry)) && !record_text(entry, "function") &&
            step_was_checked(baseline, entry));
}

static char *describe_entry(const json_t *entry) {
    GString *text = g_string_new(NULL);
    text_append_subject(text, entry);
    g_string_append_printf(text, " (was %s)", record_text(entry, "verdict"));
    if (record_text(entry, "note"))
        g_string_append_printf(text, ": %s", record_text(entry, "note"));
    return g_string_free(text, FALSE);
}

void baseline_conclude(const Baseline *baseline, bool is_whole,
                       void (*sink)(void *context, const Event *event), void *context) {
    for (GTreeNode *node = g_tree_node_first(baseline->subjects); node;
         node = g_tree_node_next(node)) {
        const Subject *subject = g_tree_node_value(node);
        for (size_t i = 0; !subject->still_fails && i < json_array_size(subject->unmatched); i++) {
            const json_t *entry = json_array_get(subject->unmatched, i);
            bool is_fixed = was_checked(baseline, subject, entry, is_whole);
            if (is_proof(entry) || !(is_fixed || (is_whole && is_fault(entry))))
                continue;
            g_autofree char *text = describe_entry(entry);
            sink(context, &(Event){is_fixed ? EVENT_FIXED : EVENT_ABSENT, .text = text});
        }
    }
}

static void append_entries(GString *out, const json_t *entries) {
    for (size_t i = 0; i < json_array_size(entries); i++)
        record_append_line(out, json_array_get(entries, i));
}

// An entry stays unless this run shows that it is out of date.
static bool is_outdated(const Baseline *baseline, const Subject *subject, bool is_whole) {
    const json_t *entry = json_array_get(subject->unmatched, 0);
    return !entry || was_checked(baseline, subject, entry, is_whole) ||
           (is_whole && step_was_checked(baseline, entry));
}

char *baseline_update(const Baseline *baseline, bool is_whole) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (GTreeNode *node = g_tree_node_first(baseline->subjects); node;
         node = g_tree_node_next(node)) {
        const Subject *subject = g_tree_node_value(node);
        append_entries(text, is_outdated(baseline, subject, is_whole) ? subject->updated
                                                                      : subject->unmatched);
    }
    g_autoptr(GError) error = NULL;
    g_file_set_contents(baseline->path, text->str, (gssize)text->len, &error);
    return error ? g_strdup(error->message) : NULL;
}
