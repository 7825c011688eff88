#include "checker/hunt/journal.h"

#include "checker/hunt/tally.h"
#include "checker/jobs/interruptions.h"
#include "checker/report/record.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    LONGEST_PASS_IN_NAME = 40
};

static char *state_path(const Journal *journal) {
    return g_build_filename(journal->folder, "hunt.json", NULL);
}

static bool is_whole(json_t *state) {
    json_t *unfinished, *findings, *part;
    const char *text;
    int number;
    if (json_unpack(state, "{so si so s{} so}", "terms", &part, "begun", &number, "unfinished",
                    &unfinished, "counts", "findings", &findings) != 0)
        return false;
    bool whole = json_is_array(unfinished) && json_is_array(findings);
    for (size_t i = 0; whole && i < json_array_size(findings); i++)
        whole = json_unpack(json_array_get(findings, i), "{ss ss ss s{ss} s{ss ss}}", "name", &text,
                            "passes", &text, "test", &text, "cause", "failure", &text, "record",
                            "file", &text, "verdict", &text) == 0;
    return whole;
}

static char *take_up(Journal *journal, const char *path, json_t *terms) {
    journal->state = json_load_file(path, 0, NULL);
    if (tally_of(journal->state, "schema") != RECORD_SCHEMA || !is_whole(journal->state))
        return g_strdup_printf("%s is damaged, or from a later release", path);
    const char *name;
    json_t *term;
    json_object_foreach(terms, name, term) {
        if (!json_equal(term, json_object_get(json_object_get(journal->state, "terms"), name)))
            return g_strdup_printf("%s holds a hunt with other %s; name a new folder with -o",
                                   journal->folder, name);
    }
    return NULL;
}

char *journal_open(Journal *journal, const char *folder, json_t *terms) {
    g_autofree char *lock_path = g_build_filename(folder, ".lock", NULL);
    *journal =
        (Journal){g_strdup(folder), -1, .pending = g_array_new(FALSE, FALSE, sizeof(unsigned))};
    if (g_mkdir_with_parents(folder, 0777) != 0 ||
        (journal->lock = open(lock_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666)) < 0)
        return g_strdup_printf("cannot write to %s: %s", folder, g_strerror(errno));
    // Workers do not inherit a lock of this kind, so it ends with this process.
    if (lockf(journal->lock, F_TLOCK, 0) != 0)
        return g_strdup_printf("another hunt is at work in %s", folder);
    g_autofree char *path = state_path(journal);
    char *error = g_file_test(path, G_FILE_TEST_EXISTS) ? take_up(journal, path, terms) : NULL;
    if (error)
        return error;
    if (!journal->state)
        journal->state = json_pack("{si sO si s[] s{} s[]}", "schema", RECORD_SCHEMA, "terms",
                                   terms, "begun", 0, "unfinished", "counts", "findings");
    journal->findings = json_object_get(journal->state, "findings");
    journal->counts = json_object_get(journal->state, "counts");
    const json_t *unfinished = json_object_get(journal->state, "unfinished");
    for (size_t i = 0; i < json_array_size(unfinished); i++) {
        unsigned number = (unsigned)json_integer_value(json_array_get(unfinished, i));
        g_array_prepend_val(journal->pending, number);
    }
    return journal_save(journal);
}

char *journal_write(const char *path, const char *text) {
    g_autoptr(GError) error = NULL;
    // An end between the temporary file and its renaming would leave that file behind.
    sigset_t before = interruptions_defer();
    g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error);
    interruptions_allow(&before);
    return error ? g_strdup(error->message) : NULL;
}

char *journal_save(const Journal *journal) {
    g_autofree char *path = state_path(journal);
    char *text = record_dump(journal->state), *error = journal_write(path, text);
    free(text);
    return error;
}

void journal_close(Journal *journal) {
    if (journal->folder && journal->lock >= 0)
        close(journal->lock);
    g_clear_pointer(&journal->pending, g_array_unref);
    json_decref(journal->state);
    g_free(journal->folder);
}

bool journal_begin_batch(Journal *journal, unsigned limit, unsigned *number) {
    GArray *pending = journal->pending;
    if (pending->len > 0) {
        *number = g_array_index(pending, unsigned, pending->len - 1);
        g_array_set_size(pending, pending->len - 1);
        return true;
    }
    *number = (unsigned)tally_of(journal->state, "begun");
    if (limit > 0 && *number >= limit)
        return false;
    tally_add(journal->state, "begun", 1);
    json_array_append_new(json_object_get(journal->state, "unfinished"), json_integer(*number));
    return true;
}

void journal_end_batch(Journal *journal, unsigned number, const json_t *counts) {
    json_t *unfinished = json_object_get(journal->state, "unfinished"), *count;
    for (size_t i = json_array_size(unfinished); i-- > 0;)
        if (json_integer_value(json_array_get(unfinished, i)) == number)
            json_array_remove(unfinished, i);
    const char *what;
    json_object_foreach((json_t *)counts, what, count) {
        tally_add(journal->counts, what, json_integer_value(count));
    }
}

unsigned journal_batches_done(const Journal *journal) {
    return (unsigned)tally_of(journal->state, "begun") -
           (unsigned)json_array_size(json_object_get(journal->state, "unfinished"));
}

json_t *journal_find(const Journal *journal, const json_t *finding) {
    for (size_t i = 0; i < json_array_size(journal->findings); i++) {
        json_t *known = json_array_get(journal->findings, i);
        if (json_equal(json_object_get(known, "cause"), json_object_get(finding, "cause")) &&
            json_equal(json_object_get(known, "passes"), json_object_get(finding, "passes")))
            return known;
    }
    return NULL;
}

void journal_add(Journal *journal, json_t *finding) {
    // The first pass within any adaptors, or the program of a command without its folder.
    g_autoptr(GRegex) first =
        g_regex_new("^(?:[-\\w]+(?:<[^>]*>)?\\(|\\S*/)*([-\\w]*)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(first, record_text(finding, "passes"), 0, &match);
    g_autofree char *pass = g_match_info_fetch(match, 1);
    const json_t *record = json_object_get(finding, "record");
    const char *reason = record_text(record, "reason");
    g_autofree char *name = g_strdup_printf("%03zu-%.*s-%s", json_array_size(journal->findings) + 1,
                                            LONGEST_PASS_IN_NAME, pass,
                                            reason ? reason : record_text(record, "verdict"));
    record_set_text(finding, "name", name);
    json_array_append(journal->findings, finding);
}

char *journal_path(const Journal *journal, const json_t *finding, const char *extension) {
    g_autofree char *name = g_strconcat(record_text(finding, "name"), extension, NULL);
    return g_build_filename(journal->folder, name, NULL);
}
