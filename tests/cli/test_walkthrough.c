// docs/walkthrough.md shows what its commands print.
#include "tests/support/invocation.h"

static void page_is_up_to_date(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        invoke("'%s' --check '%s'", ASSAY_SOURCE_DIR "/scripts/walkthrough", ASSAY_PROGRAM);
    if (run.code != 0)
        fail_msg("%s%s", run.err, run.out);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(page_is_up_to_date)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
