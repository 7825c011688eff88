// What a hunt makes of the failures that it meets.
#include "tests/support/invocation.h"

#define SHIFT "define i32 @f(i32 %x, i32 %y) {\n  %r = lshr i32 %x, %y\n  ret i32 %r\n}\n"

static void failures_of_one_cause_are_one_finding(void **state G_GNUC_UNUSED) {
    static const char HUNT[] = "assay hunt --command 'sh wrong.sh' --json --batches 2 --jobs 1 "
                               "--timeout 5 --undef none a.ll";
    write_file("wrong.sh", "sed 's/lshr exact i32 %x, %y/ashr i32 %x, %y/'\n");
    write_file("a.ll", SHIFT);
    g_auto(Invocation) run = invoke("%s", HUNT);
    assert_int_equal(json_array_size(run.records), 1);
    assert_int_equal(run.code, 1);
    assert_string_equal(field(&run, 0, "file"), "assay-hunt/001-sh-value.ll");
    assert_string_equal(field(&run, 0, "ancestor"), "@f in a.ll");
    assert_contains(field(&run, 0, "mutations"), "flag");
    assert_true(g_regex_match_simple("miscompiles lshr to ashr \\([2-9] failing", run.err, 0, 0));

    g_auto(Invocation) test = invoke("assay run --command 'sh wrong.sh' assay-hunt");
    assert_contains(test.out, "Summary: 1 refuted");
    g_auto(Invocation) report = invoke("cat assay-hunt/001-sh-value.md");
    assert_contains(report.out, "lshr exact i32 %x, %y");
    assert_contains(report.out, "\nsh wrong.sh < input.ll\n");
    assert_contains(report.out, "Value mismatch\n  Inputs:");

    // With nothing left to do, it still tells of what it has found.
    g_auto(Invocation) again = invoke("%s", HUNT);
    assert_string_equal(again.out, run.out);
    assert_int_equal(again.code, 1);
}

static void crash_is_laid_on_its_mutant(void **state G_GNUC_UNUSED) {
    write_file("crash.sh",
               "awk '/lshr exact/ { exit 9 } { sub(/ashr exact/, \"ashr\"); print }'\n");
    write_file("a.ll", SHIFT);
    g_auto(Invocation) run =
        invoke("assay hunt --command 'sh crash.sh' --json --batches 1 --opt-timeout 60 a.ll");
    assert_string_equal(field(&run, 0, "verdict"), "crashed");
    assert_contains(run.err, "sh crash.sh crashes on lshr (");
    assert_int_equal(run.code, 1);
}

static void input_that_fails_as_it_is_gets_no_mutants(void **state G_GNUC_UNUSED) {
    write_file("a.ll", SHIFT);
    g_auto(Invocation) run = invoke("assay hunt --command 'sed s/lshr/ashr/' --batches 2 a.ll");
    assert_contains(run.out, "warning: @f in a.ll fails as it is, and gets no mutants\nMutants");
    assert_int_equal(run.code, 2);
}

static void real_release_is_caught(void **state G_GNUC_UNUSED) {
    static const char OPTIONS[] =
        "--opt opt-16 --passes instcombine --undef none --timeout 5 --json --function "
        "negated_half '" ASSAY_SOURCE_DIR "/examples/hunt/folds.ll'";
    g_auto(Invocation) before = invoke("assay run %s", OPTIONS);
    assert_results(&before, 0, "negated_half:proved");
    g_auto(Invocation) run = invoke("assay hunt --batches 1 %s", OPTIONS);
    assert_string_equal(field(&run, 0, "verdict"), "refuted");
    g_auto(Invocation) test = invoke("assay run --run-lines --opt opt-16 assay-hunt/001-*.ll");
    assert_contains(test.out, "Summary: 1 refuted");
    g_auto(Invocation) report = invoke("cat assay-hunt/001-*.md");
    assert_contains(report.out, "LLVM version 16.");
    assert_contains(report.out, "\nopt -passes=instcombine -S < input.ll\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(failures_of_one_cause_are_one_finding),
        SCRATCH_TEST(crash_is_laid_on_its_mutant),
        SCRATCH_TEST(input_that_fails_as_it_is_gets_no_mutants),
        SCRATCH_TEST(real_release_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
