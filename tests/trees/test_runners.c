// The stand-in for opt, and the examples for lit and CTest.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#define EXAMPLES "'" ASSAY_SOURCE_DIR "/examples'"

static void stand_in_behaves_as_opt_does(void **state G_GNUC_UNUSED) {
    static const char *const CALLS[] = {"-passes=gvn -S < a.ll", "-passes=gvn a.ll -o - | cksum",
                                        "-passes=bogus a.ll", "-passes=gvn -S missing.ll",
                                        "--version"};
    write_file("a.ll", ADDS_ZERO("f"));
    for (size_t i = 0; i < G_N_ELEMENTS(CALLS); i++) {
        g_auto(Invocation) real = invoke("\"$(command -v opt-22)\" %s", CALLS[i]);
        g_auto(Invocation) ours =
            invoke("assay opt --opt opt-22 --results r.jsonl -- %s", CALLS[i]);
        assert_int_equal(ours.code, real.code);
        assert_string_equal(ours.out, real.out);
        assert_string_equal(ours.err, real.err);
    }
    g_auto(Invocation) report = invoke("assay report --json r.jsonl");
    assert_results(&report, 0, "f:proved f:proved");
    assert_contains(report.err, "3 skipped");
}

static void miscompilation_fails_the_report_and_not_the_test(void **state G_GNUC_UNUSED) {
    write_file("opt", "#!/bin/sh\ncase $* in *-passes*) sed 's/add/add nsw/' ;; *) cat ;; esac\n");
    write_file("a.ll", ADDS_ONE("f"));
    g_auto(Invocation) test = invoke(
        "chmod +x opt; cat a.ll | assay opt --opt ./opt --results r.jsonl t.ll -- -passes=x -S");
    assert_int_equal(test.code, 0);
    assert_contains(test.out, "add nsw");
    g_auto(Invocation) report = invoke("assay report --json r.jsonl");
    assert_results(&report, 1, "f:refuted");
    assert_string_equal(field(&report, 0, "file"), "t.ll");
}

static void unwritable_results_fail_the_test(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke("assay opt --results no/r.jsonl -- --version");
    assert_refused(&run, "cannot write no/r.jsonl");
}

static void lit_runs_the_example(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) lit =
        invoke("PATH=$(llvm-config-22 --bindir):$PATH; PYTHONDONTWRITEBYTECODE=1 lit -v "
               "-Dassay=\"$0\" -Dopt=opt-22 -Dresults=\"$PWD/r.jsonl\" %s/lit 2>&1",
               EXAMPLES);
    assert_contains(lit.out, "Passed: 2");
    g_auto(Invocation) report = invoke("assay report --json r.jsonl");
    assert_results(&report, 0, "times_four:proved times_four:proved times_four:proved");
    assert_contains(field(&report, 0, "file"), "lit/folds.ll");
}

static void ctest_runs_the_example(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        invoke("cmake -GNinja -S %s/ctest -B b -DASSAY=\"$0\" && ctest --test-dir b -V", EXAMPLES);
    assert_int_equal(run.code, 0);
    assert_contains(run.out, "Summary: 3 proved");
    assert_contains(run.out, "0 tests failed out of 4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(stand_in_behaves_as_opt_does),
        SCRATCH_TEST(miscompilation_fails_the_report_and_not_the_test),
        SCRATCH_TEST(unwritable_results_fail_the_test),
        SCRATCH_TEST(lit_runs_the_example),
        SCRATCH_TEST(ctest_runs_the_example),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
