// The table of a fold: its notation, its widths and vectors, and what is refused.
#include "tests/prove/folds.h"

static void fold_is_wrong_only_at_one_bit(void **state G_GNUC_UNUSED) {
    write_fold("i32", "i32 %x", "%r = add i32 %x, %x", "%r = shl i32 %x, 1");
    g_auto(Invocation) run = invoke(PROVE "--json --widths 128,1-3 f.ll");
    assert_results(&run, 1, "src:refuted");
    assert_each(&run, "widths", "result", "refuted;proved;proved;proved");
    assert_int_equal(json_integer_value(part(&run, 0, "width")), 1);
    assert_string_equal(field(&run, 0, "reason"), "poison");
    assert_null(part(&run, 0, "generalisations"));
    g_auto(Invocation) text = invoke(PROVE "--widths 128,1-3 f.ll");
    assert_contains(text.out, "  1         refuted\n  2-3, 128  proved\n");
}

static void numbers_follow_the_width(void **state G_GNUC_UNUSED) {
    write_fold("iN", "iN %x",
               "%a = lshr iN -1, 1\n%b = shl iN 1, $(N - 1)\n%c = xor iN %a, $(SMAX)\n"
               "%d = xor iN %b, $(SMIN)\n%e = or iN %c, %d\n%w = zext iN -1 to i$(2*N)\n"
               "%f = xor i$(2*N) %w, $(UMAX)\n%g = lshr i$(2*N) %f, $(N/2)\n"
               "%h = trunc i$(2*N) %g to iN\n%r = or iN %e, %h",
               "%r = add iN $((1 << N) - 1 - UMAX), $(7 % 4 * 2 - (12 >> 1))");
    g_auto(Invocation) run = invoke(PROVE "--json --widths 2,7,64,200 f.ll");
    assert_each(&run, "widths", "result", "proved;proved;proved;proved");
}

static void width_without_meaning_is_not_claimed(void **state G_GNUC_UNUSED) {
    write_fold("i8", "i8 %x", "%r = urem i8 %x, 16", "%r = and i8 %x, 15");
    g_auto(Invocation) literal = invoke(PROVE "--json --widths 4,5 f.ll");
    assert_each(&literal, "widths", "result", "skipped;proved");
    write_fold("fN", "fN %x", "%n = fneg fN %x\n%r = call fN @llvm.fabs.fN(fN %n)",
               "%r = call fN @llvm.fabs.fN(fN %x)");
    g_auto(Invocation) floats = invoke(PROVE "--json --widths 8,16,32,64 f.ll");
    assert_results(&floats, 0, "src:proved");
    assert_each(&floats, "widths", "result", "skipped;proved;proved;proved");
    g_auto(Invocation) none = invoke(PROVE "--widths 8 f.ll");
    assert_refused(&none, "no float of this width");
}

static void constant_is_never_undef(void **state G_GNUC_UNUSED) {
    write_fold("iN", "iN %C", "%r = mul iN %C, 2", "%r = add iN %C, %C");
    g_auto(Invocation) marked = invoke(PROVE "--json --widths 8 f.ll");
    assert_results(&marked, 0, "src:proved");
    assert_string_equal(json_string_value(json_array_get(part(&marked, 0, "assumes"), 0)),
                        "%C is a constant");
    g_auto(Invocation) plain = invoke("grep -v constants f.ll | " PROVE "--json --widths 8 -");
    assert_results(&plain, 1, "src:refuted");
}

static void poison_lane_breaks_a_reused_constant(void **state G_GNUC_UNUSED) {
    write_fold("iN", "iN %x", "%r = mul iN %x, 1", "%r = udiv iN %x, 1");
    g_auto(Invocation) literal = invoke(PROVE "--json --widths 8 --lanes 2 f.ll");
    assert_results(&literal, 1, "src:refuted");
    assert_each(&literal, "widths", "result", "proved;proved;refuted");
    // The precondition must not hide the poison lane.
    write_fold("iN", "iN %x, iN %C", ASSUME("%p", "icmp eq iN %C, 1") "%r = mul iN %x, %C",
               "%r = udiv iN %x, %C");
    g_auto(Invocation) constant = invoke(PROVE "--json --widths 8 --lanes 3 f.ll");
    assert_each(&constant, "widths", "result", "proved;proved;refuted");
}

static void pairs_of_a_file_are_independent(void **state G_GNUC_UNUSED) {
    write_file("f.ll", "define i16 @src1(i16 %x) {\n%r = and i16 0, 999\nret i16 %r\n}\n"
                       "define i16 @src2(i16 %x) {\nret i16 %x\n}\n"
                       "define i16 @tgt1(i16 %x) {\nret i16 0\n}\n"
                       "define i16 @tgt2(i16 %x) {\nret i16 0\n}\n");
    g_auto(Invocation) both = invoke(PROVE "--json --widths 8,16 f.ll");
    assert_results(&both, 1, "src1:proved src2:refuted");
    g_auto(Invocation) one = invoke(PROVE "--json --widths 8,16 --function src2 f.ll");
    assert_each(&one, "widths", "result", "refuted;refuted");
}

static void undecided_and_malformed_folds_fail(void **state G_GNUC_UNUSED) {
    write_fold("iN", "iN %x", "%r = add iN %x, 0", "%r = novel iN %x, 0");
    g_auto(Invocation) novel = invoke(PROVE "--json --widths 8 f.ll");
    assert_results(&novel, 3, "src:unsupported");
    write_fold("iN", "iN %x", "%r = add iN %x, 0", "%r = add iN %r, 0");
    g_auto(Invocation) malformed = invoke(PROVE "--json f.ll");
    assert_results(&malformed, 1, "src:invalid");
}

static void bad_input_is_refused(void **state G_GNUC_UNUSED) {
    static const char *const SOURCES[][2] = {
        {"%r = add iN %x, $(M)", "f.ll:2: error: expected a number, N, SMIN, SMAX or UMAX in $(M)"},
        {"%r = add iN %x, $(N", "expected an operator or ')'"},
        {"%r = add iN %x, $(1/0)", "division by zero"},
        {"%r = add iN %x, $(1 << 99999)", "out of range"},
        {"%r = add iN %x, $(1 << N)", "256 does not fit"},
        {"%r = add iN %y, 0", "%y is never defined"},
        {"%r = icmp eq iN %x, 0", "cannot be checked; at width 8"},
        {"%r = add iN %x, 0\n; constants: %y", "f.ll:3: error: no source has an argument %y"}};
    for (size_t i = 0; i < G_N_ELEMENTS(SOURCES); i++) {
        write_fold("iN", "iN %x", SOURCES[i][0], "%r = add iN %x, 0");
        g_auto(Invocation) run = invoke(PROVE "f.ll");
        assert_refused(&run, SOURCES[i][1]);
    }
    static const char *const CALLS[][2] = {{"prove", "needs a file"},
                                           {"prove absent.ll", "cannot read absent.ll"},
                                           {"prove /dev/null", "has no fold"},
                                           {"prove --widths 0 f.ll", "--widths takes"},
                                           {"prove --widths 9-8 f.ll", "--widths takes"},
                                           {"prove --widths 8, f.ll", "--widths takes"},
                                           {"prove --passes gvn f.ll", "runs no optimiser"},
                                           {"prove --markdown --json f.ll", "to itself"},
                                           {"check --lanes 2 f.ll", "are for prove"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CALLS); i++) {
        g_auto(Invocation) run = invoke("assay %s", CALLS[i][0]);
        assert_refused(&run, CALLS[i][1]);
    }
}

static void markdown_has_the_command_that_repeats_it(void **state G_GNUC_UNUSED) {
    write_fold("iN", "iN %x", "%r = add iN %x, %x ; ```", "%r = shl iN %x, 1");
    g_auto(Invocation) run =
        invoke("mv f.ll 'a $b.ll' && " PROVE "--markdown --widths 1-3 --lanes 2 'a $b.ll'");
    assert_int_equal(run.code, 1);
    assert_contains(run.out, "| 2-3  | proved | proved | proved |\n");
    assert_contains(run.out, "````llvm\n");
    assert_null(strstr(run.out, "Summary"));
    const char *command = strstr(run.out, "assay prove ");
    g_auto(Invocation) again = invoke("%.*s --markdown", (int)strcspn(command, "\n"), command);
    assert_string_equal(again.out, run.out);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(fold_is_wrong_only_at_one_bit),
                                       SCRATCH_TEST(numbers_follow_the_width),
                                       SCRATCH_TEST(width_without_meaning_is_not_claimed),
                                       SCRATCH_TEST(constant_is_never_undef),
                                       SCRATCH_TEST(poison_lane_breaks_a_reused_constant),
                                       SCRATCH_TEST(pairs_of_a_file_are_independent),
                                       SCRATCH_TEST(undecided_and_malformed_folds_fail),
                                       SCRATCH_TEST(bad_input_is_refused),
                                       SCRATCH_TEST(markdown_has_the_command_that_repeats_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
