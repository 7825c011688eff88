// The runs that scripts/example shows.
#include "tests/support/invocation.h"

#define EXAMPLES ASSAY_SOURCE_DIR "/examples/"

static void instcombine_is_proved(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke("assay run --json --opt opt-22 --passes instcombine '%s'",
                                    EXAMPLES "instcombine/arithmetic.ll");
    assert_results(&run, 0, "times_eight:proved is_odd:proved");
    assert_contains(run.err, "1 unchanged");
}

static void sroa_is_proved(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        invoke("assay run --json --opt opt-22 --passes sroa '%s'", EXAMPLES "sroa/temporaries.ll");
    assert_results(&run, 0,
                   "retag:proved field_of_select:proved default_or_given:proved overlap:proved "
                   "last_of_copy:proved");
}

#ifdef EXAMPLE_PLUGIN
static Invocation run_plugin(const char *optimiser, const char *pass) {
    return invoke("cp '%s' 'my pass.so' && "
                  "assay run --json --opt %s --plugin 'my pass.so' --passes %s '%s'",
                  EXAMPLE_PLUGIN, optimiser, pass, EXAMPLES "plugin/in-range.ll");
}

static void faulty_pass_is_caught(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = run_plugin("opt-22", "select-to-and");
    assert_results(&run, 1, "in_range:refuted");
    assert_string_equal(field(&run, 0, "reason"), "poison");
}

static void repaired_pass_is_proved(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = run_plugin("opt-22", "select-to-and-frozen");
    assert_results(&run, 0, "in_range:proved");
}

static void plugin_for_another_release_is_refused(void **state G_GNUC_UNUSED) {
    static const char *const RELEASES[] = {"opt-13", "opt-16", "opt-19"};
    for (size_t i = 0; i < G_N_ELEMENTS(RELEASES); i++) {
        g_auto(Invocation) run = run_plugin(RELEASES[i], "gvn");
        assert_refused(&run, "cannot load the plugin my pass.so");
    }
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(instcombine_is_proved),
        SCRATCH_TEST(sroa_is_proved),
#ifdef EXAMPLE_PLUGIN
        SCRATCH_TEST(faulty_pass_is_caught),
        SCRATCH_TEST(repaired_pass_is_proved),
        SCRATCH_TEST(plugin_for_another_release_is_refused),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
