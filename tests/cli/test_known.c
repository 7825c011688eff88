// Miscompilations that packaged releases of opt really make: one test for each row of the table.
#include "tests/support/invocation.h"

#define FOLDER ASSAY_SOURCE_DIR "/tests/cli/known/"

enum {
    COLUMN_CASE,
    COLUMN_OPTIMISER,
    COLUMN_PASSES,
    COLUMN_FLAG,
    COLUMN_FAULT,
    COLUMN_COUNT
};

static void is_refuted(void **state) {
    char **row = *state;
    assert_int_equal(g_strv_length(row), COLUMN_COUNT);
    g_auto(Invocation) run = invoke(
        "assay run --json --no-blame --timeout 60 --opt %s --passes '%s' '" FOLDER "%s.ll' -- %s",
        row[COLUMN_OPTIMISER], row[COLUMN_PASSES], row[COLUMN_CASE], row[COLUMN_FLAG]);
    assert_contains(run.out, "\"verdict\": \"refuted\"");
    assert_contains(run.out, "\"counterexample\"");
    assert_int_equal(run.code, 1);
}

int main(void) {
    g_autofree char *table = NULL;
    if (!g_file_get_contents(FOLDER "cases.tsv", &table, NULL, NULL))
        return 1;
    g_auto(GStrv) lines = g_strsplit(g_strchomp(table), "\n", -1);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_autofree struct CMUnitTest *tests = g_new0(struct CMUnitTest, g_strv_length(lines));
    for (char **line = lines + 1; *line; line++) {
        char **row = g_strsplit(*line, "\t", -1);
        tests[rows->len] = (struct CMUnitTest){row[COLUMN_CASE], is_refuted, .initial_state = row};
        g_ptr_array_add(rows, row);
    }
    return _cmocka_run_group_tests("known", tests, rows->len, NULL, NULL);
}
