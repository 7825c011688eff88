// assay run with an optimiser that crashes, hangs or writes malformed IR.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#include <signal.h>

// The fault strikes the first of two files. The second must not suffer.
static Invocation run_fake(const char *pass, const char *options) {
    write_file("a b.ll", ADDS_ONE("victim"));
    write_file("c.ll", IDENTITY("bystander"));
    Invocation run =
        invoke("assay run --json --opt %s --passes %s %s 'a b.ll' c.ll", FAKE_OPT, pass, options);
    assert_contains(run.err, " unchanged\n");
    return run;
}

static void crash_comes_with_its_message_and_command(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = run_fake("crash", "");
    assert_results(&run, 1, "-:crashed");
    assert_string_equal(field(&run, 0, "file"), "a b.ll");
    assert_contains(field(&run, 0, "message"), "Segmentation fault");
    assert_string_equal(field(&run, 0, "output"), "Assertion \"it works\" failed \uFFFD");
    g_auto(Invocation) again = invoke("ulimit -c 0; %s; exit $?", field(&run, 0, "command"));
    assert_int_equal(again.code, 128 + SIGSEGV);
}

static void fatal_error_on_one_input_is_a_crash(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = run_fake("give-up", "");
    assert_results(&run, 1, "-:crashed");
    assert_contains(field(&run, 0, "output"), "cannot go on");
}

static void hang_is_a_crash(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = run_fake("hang", "--timeout 1");
    assert_results(&run, 1, "-:crashed");
    assert_contains(field(&run, 0, "message"), "time limit of 3 s");
}

static void memory_of_descendants_is_limited(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = run_fake("hog", "--opt-memory 200");
    assert_results(&run, 1, "-:crashed");
    assert_contains(field(&run, 0, "message"), "memory limit of 200 MB");
}

static void malformed_output_is_laid_on_its_function(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) rejected = run_fake("malformed", "");
    assert_results(&rejected, 1, "victim:invalid");
    assert_contains(field(&rejected, 0, "output"), "does not dominate");
    assert_contains(field(&rejected, 0, "command"), "-disable-verify");
    assert_contains(field(&rejected, 0, "diagnostic"), "a b.ll (optimised):2:");
    g_auto(Invocation) unnoticed = run_fake("malformed-unnoticed", "");
    assert_results(&unnoticed, 1, "victim:invalid");
}

static void other_malformed_output_is_laid_on_the_file(void **state G_GNUC_UNUSED) {
    static const char *const PASSES[] = {"garbage", "malformed-subtly", "malformed-unprintable"};
    for (size_t i = 0; i < G_N_ELEMENTS(PASSES); i++) {
        g_auto(Invocation) run = run_fake(PASSES[i], "");
        assert_results(&run, 1, "-:invalid");
    }
}

static void too_old_a_release_is_refused(void **state G_GNUC_UNUSED) {
    write_file("opt", "#!/bin/sh\necho 'LLVM version 9.0.1'\n");
    g_auto(Invocation) run = invoke("chmod +x opt && assay run --opt ./opt --passes gvn a.ll");
    assert_refused(&run, "is from LLVM 9");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(crash_comes_with_its_message_and_command),
        SCRATCH_TEST(fatal_error_on_one_input_is_a_crash),
        SCRATCH_TEST(hang_is_a_crash),
        SCRATCH_TEST(memory_of_descendants_is_limited),
        SCRATCH_TEST(malformed_output_is_laid_on_its_function),
        SCRATCH_TEST(other_malformed_output_is_laid_on_the_file),
        SCRATCH_TEST(too_old_a_release_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
