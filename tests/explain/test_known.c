// Real miscompilations, and wrong pairs that are hard to see: each report is short, names the
// instruction at fault, and can be replayed.
#include "tests/explain/support.h"

#define KNOWN ASSAY_SOURCE_DIR "/tests/explain/known/"

enum {
    MOST_REPORT_LINES = 40
};

static void assert_replays(const Invocation *report, const char *side) {
    g_autofree char *path = g_strconcat("replay.", side, NULL);
    g_auto(Invocation) run = invoke("%s", example_text(report, path));
    const char *expected = example_text(report, side);
    assert_in_range(run.code, 0, 1);
    if (example_part(report, "replay.partial"))
        return;
    assert_int_equal(run.code, g_str_has_prefix(expected, "has undefined behaviour"));
    if (g_str_has_prefix(expected, "returns") || g_str_has_prefix(expected, "has undefined") ||
        g_str_has_prefix(expected, "never returns"))
        assert_contains(run.out, expected);
}

static void check_case(char **columns) {
    g_autofree char *single = g_strconcat(KNOWN, columns[0], ".srctgt.ll", NULL);
    g_autofree char *files =
        g_file_test(single, G_FILE_TEST_EXISTS)
            ? g_strdup_printf("'%s'", single)
            : g_strdup_printf("'" KNOWN "%s.src.ll' '" KNOWN "%s.tgt.ll'", columns[0], columns[0]);
    print_message("%s\n", columns[0]);
    g_auto(Invocation) text = invoke("assay check --llvm %s %s", columns[1], files);
    g_auto(Invocation) json = invoke("assay check --json --llvm %s %s", columns[1], files);
    assert_int_equal(text.code, 1);
    assert_in_range(count_lines(text.out), 1, MOST_REPORT_LINES);
    assert_string_equal(example_text(&json, "cause.side"), columns[2]);
    assert_string_equal(example_text(&json, "cause.instruction"), columns[3]);
    g_autofree char *marked = g_strdup_printf(
        "\n  > %4lld  %s", json_integer_value(example_part(&json, "cause.line")), columns[3]);
    assert_contains(text.out, marked);
    assert_contains(text.out, example_text(&json, "cause.text"));
    assert_replays(&json, "source");
    assert_replays(&json, "target");
}

static void reports_name_the_fault(void **state G_GNUC_UNUSED) {
    g_autofree char *table = NULL;
    assert_true(g_file_get_contents(KNOWN "faults.tsv", &table, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", -1);
    assert_true(g_strv_length(rows) > 1);
    for (char **row = rows + 1; *row; row++) {
        g_auto(GStrv) columns = g_strsplit(*row, "\t", -1);
        assert_int_equal(g_strv_length(columns), 4);
        check_case(columns);
    }
}

static void blame_leaves_less_room_for_the_slices(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke("assay run --opt opt-22 --passes 'loop-mssa(licm)' '%s'",
                                    KNOWN "licm-promotes-with-unexecuted-tbaa.src.ll");
    assert_contains(run.out, "Blame: licm");
    assert_contains(run.out, "\n  > ");
    assert_in_range(count_lines(run.out), 1, MOST_REPORT_LINES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(reports_name_the_fault),
        SCRATCH_TEST(blame_leaves_less_room_for_the_slices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
