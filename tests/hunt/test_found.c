// Each report in examples/found tells of a fault that opt-22 has, with its real output.
#include "tests/support/invocation.h"

#include <string.h>

#define FOUND ASSAY_SOURCE_DIR "/examples/found/"

static void check_example(const char *name) {
    g_auto(Invocation) run = invoke(
        "assay run --run-lines --opt opt-22 --undef none --no-blame --timeout 60 --json '" FOUND
        "%s.ll'",
        name);
    assert_int_equal(run.code, 1);
    g_auto(Invocation) report = invoke("cat '" FOUND "%s.md'", name);
    assert_contains(report.out, field(&run, 0, "message"));
    if (strcmp(field(&run, 0, "verdict"), "crashed") == 0)
        return;
    static const char *const SIDES[] = {"source_command", "command"};
    for (size_t i = 0; i < G_N_ELEMENTS(SIDES); i++) {
        g_auto(Invocation) printed = invoke("%s", field(&run, 0, SIDES[i]));
        assert_contains(printed.out, "define ");
        assert_contains(report.out, printed.out);
    }
}

static void each_fails_as_reported(void **state G_GNUC_UNUSED) {
    g_autoptr(GDir) folder = g_dir_open(FOUND, 0, NULL);
    unsigned count = 0;
    for (const char *name; (name = g_dir_read_name(folder));) {
        if (g_str_has_suffix(name, ".md")) {
            g_autofree char *stem = g_strndup(name, strlen(name) - strlen(".md"));
            check_example(stem);
            count++;
        }
    }
    assert_true(count > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(each_fails_as_reported)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
