// The runs of examples/overflow.ll that docs/debugging.md shows print what it says.
#include "tests/support/invocation.h"

static void assert_shown(const char *command) {
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents(ASSAY_SOURCE_DIR "/docs/debugging.md", &page, NULL, NULL));
    g_auto(Invocation) run = invoke("cd '%s' && %s", ASSAY_SOURCE_DIR, command);
    g_autofree char *session = g_strdup_printf("$ %s\n%s```", command, run.out);
    assert_contains(page, session);
}

static void page_is_true(void **state G_GNUC_UNUSED) {
    assert_shown("assay check examples/overflow.ll");
    assert_shown("assay exec examples/overflow.ll --function tgt 27 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(page_is_true)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
