#include "tests/support/invocation.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/wait.h>

int scratch_enter(void **state) {
    *state = g_dir_make_tmp("assay-test-XXXXXX", NULL);
    return *state ? g_chdir(*state) : -1;
}

int scratch_leave(void **state) {
    g_autofree char *folder = *state;
    char *argv[] = {"rm", "-r", folder, NULL};
    bool removed = g_chdir("/") == 0 && g_spawn_sync(NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL,
                                                     NULL, NULL, NULL, NULL, NULL);
    return removed ? 0 : -1;
}

void write_file(const char *path, const char *text) {
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

static json_t *parse_records(const char *out) {
    json_t *records = json_array();
    for (const char *line = out, *end; *line; line = end + 1) {
        end = strchr(line, '\n');
        assert_non_null(end);
        json_t *record = json_loadb(line, (size_t)(end - line), JSON_REJECT_DUPLICATES, NULL);
        if (!json_is_object(record))
            fail_msg("not a record: %s", line);
        json_array_append_new(records, record);
    }
    return records;
}

Invocation invoke(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *script = g_strconcat("assay() { \"$0\" \"$@\"; }; ", line, NULL);
    char *argv[] = {"/bin/sh", "-c", script, ASSAY_PROGRAM, NULL};

    Invocation invocation = {0};
    int status;
    assert_true(g_spawn_sync(NULL, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &invocation.out,
                             &invocation.err, &status, NULL));
    assert_true(WIFEXITED(status));
    // A sanitizer's exit code could pass for a verdict, and a worker's is not seen at all.
    if (strstr(invocation.err, "Sanitizer") || strstr(invocation.err, "runtime error"))
        fail_msg("%s", invocation.err);
    invocation.code = WEXITSTATUS(status);
    if (strstr(line, "--json"))
        invocation.records = parse_records(invocation.out);
    return invocation;
}

void invocation_clear(Invocation *invocation) {
    g_free(invocation->out);
    g_free(invocation->err);
    json_decref(invocation->records);
}

const char *field(const Invocation *invocation, size_t record, const char *key) {
    const char *text =
        json_string_value(json_object_get(json_array_get(invocation->records, record), key));
    if (!text)
        fail_msg("record %zu has no \"%s\":\n%s%s", record, key, invocation->out, invocation->err);
    return text;
}

void assert_results(const Invocation *invocation, int code, const char *expected) {
    g_autoptr(GString) actual = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(invocation->records); i++) {
        const json_t *function =
            json_object_get(json_array_get(invocation->records, i), "function");
        g_string_append_printf(actual, "%s%s:%s", i ? " " : "",
                               json_is_null(function) ? "-" : field(invocation, i, "function"),
                               field(invocation, i, "verdict"));
    }
    if (invocation->code != code || strcmp(actual->str, expected) != 0)
        fail_msg("expected \"%s\" and exit %d, got \"%s\" and %d:\n%s%s", expected, code,
                 actual->str, invocation->code, invocation->out, invocation->err);
}

void assert_refused(const Invocation *invocation, const char *cause) {
    assert_contains(invocation->err, cause);
    assert_string_equal(strchr(invocation->err, '\n'), "\n");
    assert_string_equal(invocation->out, "");
    assert_int_equal(invocation->code, 2);
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in:\n%s", part, text);
}
