#include "checker/report/identity.h"

#include "checker/report/record.h"

#include <glib.h>
#include <string.h>

static const char *const STEP_FIELDS[] = {"pass", "flags", "pipeline", "unit", "occurrence", NULL};
static const char *const PART_FIELDS[] = {"part", NULL};
static const char *const SUBJECT_FIELDS[] = {"function", "target_function", "global", NULL};
static const char *const OUTCOME_FIELDS[] = {"verdict", "reason", "note", NULL};

char *identity_path(const char *path) {
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *absolute = g_canonicalize_filename(path, folder);
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    if (strncmp(absolute, folder, length) == 0 && absolute[length] == '/')
        return g_strdup(absolute + length + 1);
    return g_strdup(g_path_is_absolute(path) ? absolute : path);
}

// The separator comes before all that can be printed, so that keys sort as their fields do.
static char *join_fields(char *start, const json_t *record, const char *const *fields) {
    GString *key = g_string_new(start);
    g_free(start);
    for (; *fields; fields++) {
        const char *text = record_text(record, *fields);
        g_string_append_printf(key, "\001%s", text ? text : "");
        const json_t *number = json_object_get(record, *fields);
        if (json_is_integer(number))
            g_string_append_printf(key, "%09lld", json_integer_value(number));
    }
    return g_string_free(key, FALSE);
}

char *identity_of_step(const json_t *record) {
    char *key = join_fields(identity_path(record_text(record, "file")), record, STEP_FIELDS);
    return record_text(record, "part") ? join_fields(key, record, PART_FIELDS) : key;
}

char *identity_of(const json_t *record) {
    return join_fields(identity_of_step(record), record, SUBJECT_FIELDS);
}

static void copy_fields(json_t *entry, const json_t *record, const char *const *fields) {
    for (; *fields; fields++)
        if (json_object_get(record, *fields))
            json_object_set(entry, *fields, json_object_get(record, *fields));
}

json_t *identity_entry(const json_t *record) {
    g_autofree char *path = identity_path(record_text(record, "file"));
    const char *blamed = record_blamed_pass(record);
    json_t *entry = record_origin(path);
    copy_fields(entry, record, SUBJECT_FIELDS);
    copy_fields(entry, record, STEP_FIELDS);
    copy_fields(entry, record, PART_FIELDS);
    copy_fields(entry, record, OUTCOME_FIELDS);
    if (blamed)
        json_object_set_new(entry, "blame", json_pack("{ss}", "pass", blamed));
    return entry;
}
