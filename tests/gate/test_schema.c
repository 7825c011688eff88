// Files that users have stored stay readable. Those in schema-N/ were written by a release of that
// schema: never change them, and add a folder for each new schema.
#include "checker/report/record.h"
#include "tests/support/invocation.h"

#include <string.h>

#define STORED "'" ASSAY_SOURCE_DIR "/tests/gate/schema-1'/"

static void records_open_whole(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke("assay report --json " STORED "json.jsonl");
    assert_results(
        &run, 1,
        "-:refuted fine:proved never:proved novel:unsupported broken:invalid "
        "counts:bounded src:refuted counts:unknown -:crashed weight:refuted size:refuted");
    g_auto(Invocation) file = invoke("cat " STORED "json.jsonl");
    assert_string_equal(run.out, file.out);
    g_auto(Invocation) text = invoke("assay report " STORED "json.jsonl");
    assert_contains(text.out, "Blame: correlated-propagation");
    g_auto(Invocation) known =
        invoke("assay report " STORED "json.jsonl --baseline " STORED "json.jsonl");
    assert_int_equal(known.code, 0);
}

static void shards_and_baseline_keep_their_meaning(void **state G_GNUC_UNUSED) {
    static const char *const FILES[] = {"results-*.jsonl", "json-shards.jsonl"};
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_auto(Invocation) run =
            invoke("assay report " STORED "%s --baseline " STORED "baseline.jsonl", FILES[i]);
        assert_contains(run.out, "known: @weight in t/weight.ll, after gvn (refuted): bug 12\n"
                                 "Summary: 1 proved, 1 refuted, 1 unchanged\n");
        assert_int_equal(run.code, 0);
    }
}

static void editors_may_add_marks_and_line_ends(void **state G_GNUC_UNUSED) {
    write_file("r", "\xEF\xBB\xBF{\"schema\": 1, \"file\": \"a\", \"verdict\": \"proved\"}\r\n\r\n"
                    "{\"schema\": 1, \"event\": \"from a later release\"}");
    g_auto(Invocation) run = invoke("assay report r");
    assert_string_equal(run.out, "proved: a\nSummary: 1 proved\n");
}

static void other_files_are_refused(void **state G_GNUC_UNUSED) {
    static const char *const FILES[][2] = {
        {"{\"schema\": 2, \"file\": \"a\", \"verdict\": \"proved\"}", "later release"},
        {"{\"schema\": 1, \"file\": \"a\", \"verdict\": \"fine\"}", "no verdict"},
        {"{\"schema\": 1, \"verdict\": \"proved\"}", "no \"file\""},
        {"[1]", "not a record"},
        {"define void @f() {\n}\n", "r:1: the line is cut short, or is not JSON"}};
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        write_file("r", FILES[i][0]);
        g_auto(Invocation) run = invoke("assay report r");
        assert_refused(&run, FILES[i][1]);
    }
}

// Appends the record once for each part of `value`, with that part replaced.
static void append_damaged(GString *out, const json_t *record, json_t *value, json_t *wrong) {
    const char *key;
    json_t *part;
    json_object_foreach(value, key, part) {
        json_auto_t *kept = json_incref(part);
        if (value == record && strstr("schema file verdict", key))
            continue;
        json_object_set(value, key, wrong);
        record_append_line(out, record);
        json_object_set(value, key, kept);
        append_damaged(out, record, kept, wrong);
    }
    if (json_array_size(value) > 0) {
        json_auto_t *first = json_incref(json_array_get(value, 0));
        json_array_set(value, 0, wrong);
        record_append_line(out, record);
        json_array_set(value, 0, first);
        append_damaged(out, record, first, wrong);
    }
}

static void no_damaged_field_crashes_a_format(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) stored = invoke("assay report --json " STORED "json.jsonl");
    json_auto_t *wrong = json_pack("[n i i s]", -1, 1 << 30, "");
    g_autoptr(GString) lines = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(stored.records); i++) {
        json_t *record = json_array_get(stored.records, i);
        for (size_t j = 0; j < json_array_size(wrong); j++)
            append_damaged(lines, record, record, json_array_get(wrong, j));
    }
    write_file("r", lines->str);
    g_auto(Invocation) run = invoke("assay report r --html h --junit j --sarif s --github > log; "
                                    "test $? = 1 && assay report r --verbose > log");
    assert_string_equal(run.err, "");
    assert_int_equal(run.code, 1);
    g_auto(Invocation) last = invoke("tail -n 1 log");
    assert_contains(last.out, "Summary:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(records_open_whole),
        SCRATCH_TEST(shards_and_baseline_keep_their_meaning),
        SCRATCH_TEST(editors_may_add_marks_and_line_ends),
        SCRATCH_TEST(other_files_are_refused),
        SCRATCH_TEST(no_damaged_field_crashes_a_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
